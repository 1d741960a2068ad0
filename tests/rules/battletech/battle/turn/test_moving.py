import pytest
from msgspec.structs import replace

from rules.battletech import battle
from rules.battletech.battle import orders
from rules.battletech.battle.state import Phase
from rules.battletech.battle.unit import Mode, Movement, Status
from rules.battletech.record_sheet import Location
from rules.engine.play import IllegalOrder
from tests.rules.battletech.battle.turn.field import NE, Field, N, S, at
from tests.rules.battletech.mechs import SCOUT, TROOPER


def blue_to_move(design=TROOPER, place="0812", friends=(), **ground):
    field = Field([(design, place, N), *friends], [(TROOPER, "0801", S)], **ground)
    field.give(orders.Pass(11))
    return field


def test_b26_a_move_shows_its_cost_modifiers_and_dice():
    field = blue_to_move(terrain={"0811": "light_woods"})
    forecast = battle.forecast(field.state, orders.Move(1, Mode.RUN, at("0808"), NE))
    assert forecast.text.startswith(
        "6 of 6 MP, for 2 heat. Its own shots are at +2, and shots at it at +1."
    )
    assert forecast.working == (
        "5 ahead + 1 turning right = 6 MP. Movement dice: 2 for the run, and 4 for the hexes."
    )


def test_b26_the_dice_can_be_switched_off():
    field = blue_to_move(movement_dice=False)
    assert "dice" not in battle.forecast(field.state, field.options(1, "walk")[0].order).working


def test_the_default_facing_is_toward_the_nearest_enemy():
    field = Field([(SCOUT, "0803", N)], [(TROOPER, "0805", S), (TROOPER, "1601", S)])
    field.until(Phase.MOVEMENT)
    field.give(orders.Pass(11))
    field.give(orders.Pass(12))
    assert next(o.facing for o in field.options(1, "jump") if o.square == at("0801")) == S


def test_g5_only_a_walk_reverses():
    field = blue_to_move()
    with pytest.raises(IllegalOrder, match="cannot run to 0815"):
        field.give(orders.Move(1, Mode.RUN, at("0815"), N))
    field.give(orders.Move(1, Mode.WALK, at("0815"), N))
    assert field[1].movement == Movement(Mode.WALK, 3)


def test_g5_dropping_prone_costs_one_mp():
    field = blue_to_move()
    with pytest.raises(IllegalOrder, match="no MP left"):
        field.give(orders.Move(1, Mode.WALK, at("0808"), N, drop=True))
    field.give(orders.Move(1, Mode.WALK, at("0809"), N, drop=True))
    assert field[1].prone


@pytest.mark.parametrize(("roll", "end", "prone"), [(5, "0809", False), (4, "0811", True)])
def test_g22_a_fall_in_rubble_ends_the_move_there(roll, end, prone):
    field = blue_to_move(terrain={"0811": "rubble"})
    order = orders.Move(1, Mode.WALK, at("0809"), N)
    assert "entering rubble at 0811 (5+, 83%)" in battle.forecast(field.state, order).warning
    field.give(order, roll)
    assert (field.hex_of(1), field[1].prone) == (end, prone)


@pytest.mark.parametrize(
    ("walk", "drop", "by_tables", "cost", "rolls"),
    [
        (8, False, False, 7, False),  # Three hexes and four turns take it round.
        (7, True, False, 3 + 1, True),
        (6, False, False, 3, True),
        (8, False, True, 3, True),
    ],
)
def test_g7_a_unit_goes_round_rubble_if_it_has_the_mp(walk, drop, by_tables, cost, rolls):
    field = blue_to_move(replace(TROOPER, walk=walk), terrain={"0811": "rubble"})
    field.state.army[1] = replace(field.state.army[1], by_tables=by_tables)
    forecast = battle.forecast(field.state, orders.Move(1, Mode.WALK, at("0810"), N, drop))
    assert forecast.text.startswith(f"{cost} of {walk} MP")
    assert ("rubble" in forecast.warning) is rolls


def test_the_path_that_is_drawn_is_the_one_that_is_taken():
    field = blue_to_move(SCOUT, terrain={"0811": "rubble"})
    option = next(o for o in field.options(1, "walk") if (o.square, o.facing) == (at("0810"), N))
    field.give(option.order, 2)
    assert at("0811") not in option.path
    assert tuple(map(field.state.board.square, field.state.trails[1])) == option.path
    assert not field[1].prone


def test_a_fall_while_passing_a_friend_leaves_one_unit_in_a_hex():
    field = blue_to_move(friends=[(TROOPER, "0811", N)], terrain={"0811": "rubble"})
    field.give(orders.Move(1, Mode.WALK, at("0809"), N), 2)
    assert field.hex_of(1) == "0812"


def test_g22_standing_costs_two_mp_and_the_rest_may_be_spent():
    field = blue_to_move()
    field[1].prone = True
    field.give(orders.StandUp(1, Mode.WALK, S), 5)
    assert field.options(1, "run") == []
    with pytest.raises(IllegalOrder):
        field.give(orders.Move(1, Mode.WALK, at("0815"), S))
    field.give(orders.Move(1, Mode.WALK, at("0814"), S))
    assert (field[1].prone, field[1].movement) == (False, Movement(Mode.WALK, 2))


def test_g5_a_unit_leaves_only_by_its_own_edge():
    field = blue_to_move(place="0116")
    with pytest.raises(IllegalOrder, match="may not leave"):
        field.give(orders.Leave(1, Mode.WALK, at("0116")))
    field.give(orders.Leave(1, Mode.WALK, at("0117")))
    assert (field[1].status, field.state.result.winner) == (Status.WITHDRAWN, 2)


@pytest.mark.parametrize("forced", [True, False])
def test_b23_a_players_crippled_mech_must_get_closer_to_home(forced):
    field = blue_to_move(forced_withdrawal=forced)
    field[1].damage.wounds = 4
    rows = {option.square[1] + 1 for option in field.options(1, "walk")}
    assert (min(rows) > 12, not field.options(1, "pass")) == (forced, forced)
    if forced:
        with pytest.raises(IllegalOrder, match="must make for the south edge"):
            field.give(orders.Pass(1))


def test_a3_a_crippled_mech_that_cannot_stand_is_abandoned():
    field = blue_to_move()
    field[1].damage.wounds, field[1].prone = 4, True
    field[1].damage.structure = {Location.LL: 12, Location.RL: 12}
    field.until(Phase.INITIATIVE)
    assert field[1].status is Status.ABANDONED
