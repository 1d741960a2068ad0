import pytest
from msgspec.structs import replace

from rules.battletech import battle
from rules.battletech.battle import orders
from rules.battletech.battle.state import Phase
from rules.battletech.battle.unit import Status
from rules.battletech.damage import Damage
from rules.battletech.record_sheet import Location
from rules.engine.play import IllegalOrder, Outcome
from rules.refusal import Refusal
from tests.rules.battletech.battle.turn.field import Field, Loaded, N, S, at, setup_of, sheet
from tests.rules.battletech.mechs import TROOPER

BLUE, RED = [(TROOPER, "0817", N)], [(TROOPER, "0801", S)]
WALL = {f"{column:02}09": 5 for column in range(1, 17)}


def test_g3_ties_are_rolled_again_and_the_loser_acts_first():
    field = Field(BLUE, RED)
    field.until(Phase.INITIATIVE)
    field.give(orders.RollInitiative(), 6, 6, 3, 8)
    assert field.ready == [1]
    with pytest.raises(IllegalOrder, match="other side's go"):
        field.give(orders.Pass(11))


@pytest.mark.parametrize(
    ("blues", "reds", "sequence"),
    [
        (2, 2, "RBRB"),
        (2, 4, "RRBRRB"),
        (3, 1, "RBBB"),
        (4, 2, "RBBRBB"),
        (2, 3, "RBRRB"),
        (2, 6, "RRRBRRRB"),
    ],
)
def test_g3_a_side_with_twice_as_many_moves_two_at_a_time(blues, reds, sequence):
    field = Field(
        [(TROOPER, f"0{n + 1}17", N) for n in range(blues)],
        [(TROOPER, f"0{n + 1}01", S) for n in range(reds)],
    )
    seen = ""
    while field.ready:
        seen += field[field.ready[0]].name[0]
        field.step()
    assert seen == sequence


def test_with_nothing_in_sight_only_moves_are_asked_for():
    field, asked = Field(BLUE, RED, heights=WALL), []
    while field.state.turn == 1:
        asked += [] if field.decision.routine else [field.state.phase]
        field.step()
    assert asked == [Phase.MOVEMENT] * 2


def test_the_approach_can_be_skipped_only_while_the_sides_are_far_apart():
    assert Field(BLUE, RED).decision.shortcut
    assert not Field(BLUE, [(TROOPER, "0805", S)]).decision.shortcut


def test_b1_a_battle_ends_after_twenty_turns():
    field = Field(BLUE, RED, heights=WALL)
    field.until(Phase.OVER)
    assert (field.state.turn, field.state.result.winner) == (20, None)


def test_conceding_gives_the_battle_to_the_other_side():
    field = Field(BLUE, RED)
    field.give(orders.Concede())
    assert field.state.result.winner == 1


def test_the_gm_may_place_a_unit_outside_its_zone_with_a_warning():
    state = battle.start(setup_of(BLUE, RED, sheet()))
    offered = {option.square: option for option in battle.options(state, 1)}
    inside, outside = offered[at("0315")], offered[at("0314")]
    assert (inside.tactic, outside.tactic) == ("place", "elsewhere")
    assert battle.forecast(state, inside.order).warning == ""
    assert "outside its deployment zone" in battle.forecast(state, outside.order).warning


@pytest.mark.parametrize(
    ("damage", "prone"),
    [
        (Damage(slots={Location.CT: (3,)}), False),
        (Damage(slots={Location.CT: (3, 4)}), True),
        (Damage(structure={Location.LL: 12}), False),
        (Damage(structure={Location.LL: 12, Location.RL: 12}), True),
    ],
)
def test_g18_a_mech_with_no_gyro_or_no_legs_starts_prone(damage, prone):
    setup = setup_of([(TROOPER, "0812", N)], RED, sheet())
    blue, red = setup.armies
    blue = replace(blue, units=(replace(blue.units[0], condition=damage.stored()),))
    assert battle.start(replace(setup, armies=(blue, red))).unit[1].prone is prone


def test_the_gm_places_a_unit_and_its_facing():
    state = battle.start(setup_of(BLUE, RED, sheet({"0505": "light_building"})))
    assert [unit.facing for unit in state.units] == [N, S]
    battle.play(state, orders.Place(1, at("0316"), 2), Loaded())
    token = battle.scene(state).tokens[0]
    assert (token.square, token.facing) == (at("0316"), 2)
    for square, facing, why in [("0505", 0, "Nothing"), ("0801", 0, "already"), ("0316", 6, "six")]:
        with pytest.raises(IllegalOrder, match=why):
            battle.resolve(state, orders.Place(1, at(square), facing), Loaded())


def test_a_board_of_squares_is_refused():
    with pytest.raises(Refusal, match="hexes"):
        battle.start(setup_of(BLUE, RED, replace(sheet(), hexes=False)))


def test_a_hidden_unit_is_known_only_to_its_owner():
    setup = setup_of([*BLUE, (TROOPER, "0917", N)], RED, sheet())
    blue, red = setup.armies
    blue = replace(blue, units=(blue.units[0], replace(blue.units[1], hidden=True)))
    state = battle.start(replace(setup, armies=(blue, red)))
    assert [token.unit for token in battle.scene(battle.view(state, [1])).reserves] == [2]
    assert battle.scene(battle.view(state, [2])).reserves == ()


def test_the_aftermath_keeps_the_damage_of_each_unit():
    field = Field(BLUE, RED)
    field[1].damage = Damage(armour={Location.CT: 7}, structure={Location.LA: 2}, wounds=1)
    field[1].heat, field[11].status = 12, Status.ABANDONED
    blue, red = battle.aftermath(field.state).fates
    assert (blue.outcome, blue.wounds, red.outcome) == (Outcome.SURVIVED, 9, Outcome.DESTROYED)
    assert Damage.of(blue.particulars) == field[1].damage


def test_a_call_sign_gives_a_token_its_mark():
    setup = setup_of(BLUE, RED, sheet())
    blue, red = setup.armies
    red = replace(red, units=(replace(red.units[0], name="Ropewalk RW-2 (Alpha 3)"),))
    assert battle.start(replace(setup, armies=(blue, red))).unit[11].mark == "A3"
