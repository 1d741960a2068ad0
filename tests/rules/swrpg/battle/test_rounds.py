from random import Random

import pytest

from rules.dice import RandomDice
from rules.engine.codec import Codec, encode, replay
from rules.engine.play import IllegalOrder, Outcome, Result
from rules.refusal import Refusal
from rules.swrpg import battle
from rules.swrpg.battle import orders
from rules.swrpg.battle.orders import Pass
from rules.swrpg.dice import Pool
from rules.swrpg.talents import TALENTS
from tests.rules.swrpg.battle.field import (
    at,
    board,
    fight,
    figure,
    give,
    move,
    pass_round,
    reachable,
    setup,
    shows,
    strike,
    troops,
)


def squares(state):
    return [token.square for token in battle.scene(state).tokens]


def test_sides_deploy_in_two_rows_at_opposite_edges_and_the_gm_moves_them():
    four = [troops(None)] * 4
    state = battle.start(setup(four, four, ground=board(impassable="E7")))
    assert {y for _, y in squares(state)[:4]} <= {6, 7}
    assert {y for _, y in squares(state)[4:]} <= {0, 1}
    assert len({*squares(state), at("E7")}) == 9
    give(state, orders.Place(1, at("A4")))
    assert squares(state)[0] == at("A4")
    for square in ("A4", "E7", "Z9"):
        with pytest.raises(IllegalOrder):
            give(state, orders.Place(2, at(square)))


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (setup([troops(None)], [troops(None)], [troops(None)], sides=(1, 2, 3)), "two sides"),
        (setup([troops("A1")], [troops("A1")]), "in that square"),
        (setup([troops(None, losses=13)], [troops(None)]), "cannot fight"),
        (setup([troops(None, hidden=True)], [troops(None)]), "hidden"),
        (setup([troops(None)], [troops(None)], objectives=7), "0 to 6"),
    ],
)
def test_a_bad_setup_is_refused(given, why):
    with pytest.raises(Refusal, match=why):
        battle.start(given)


@pytest.mark.parametrize("count", [2, 4, 6])
def test_objectives_are_shared_evenly_across_the_middle(count):
    placed = fight([troops(None)], [troops(None)], objectives=count).objectives
    assert sorted(y for _, y in placed) == [3] * (count // 2) + [4] * (count // 2)
    assert sum(x < 5 for x, _ in placed) == count // 2


def test_only_a_prepared_side_digs_in_and_fortifies_for_free():
    skills = {"dig_in": 1, "fortify": 1, "at_launcher": 1}
    state = fight([troops("A8", **skills)], [troops("A1", **skills)], prepared=["2"])
    assert [bonus.source for bonus in state.unit[11].bonuses] == ["Dig In", "Fortify"]
    assert figure(state, 1, "defense") == 0


@pytest.mark.parametrize(
    ("red", "first"), [(shows(3), 2), (shows(2, 2), 2), (shows(2, 1), 1), (shows(1, 5), 1)]
)
def test_initiative_goes_by_successes_then_advantage_then_listing(red, first):
    state = battle.start(
        setup([troops(None, (1, 4, 1)), troops(None, leadership=1)], [troops(None)])
    )
    give(state, orders.Begin())
    [rolled] = give(state, orders.RollInitiative(), shows(2, 1))
    assert rolled.pool == Pool(ability=3, proficiency=1)
    give(state, orders.RollInitiative(), red)
    pass_round(state)
    assert (state.round, state.acting) == (2, first)


def test_sides_alternate_and_allies_share_their_sides_turn():
    state = fight([troops("A8"), troops("B8")], [troops("A1")], [troops("C8")])
    assert battle.pending(state).is_for({3})
    for unit in (21, 11, 2, 1):
        assert state.round == 1
        give(state, Pass(unit))
        with pytest.raises(IllegalOrder):
            give(state, Pass(21 if unit != 1 else 11))
    assert (state.round, state.acting) == (2, 1)


def test_a_turn_is_an_action_and_a_maneuver_and_then_ends_by_itself():
    state = fight([troops("E5"), troops("A8")], [troops("E3")])
    strike(state, shows())
    assert battle.pending(state).prompt == "Unit 1 has a maneuver left."
    with pytest.raises(IllegalOrder, match="must end its turn"):
        move(state, 2, "A7")
    move(state, 1, "E6")
    assert state.acting == 2


def test_moves_pay_for_terrain_and_pass_allies_but_not_enemies():
    ground = board(impassable="B8 B7 B6 B5 I8 I7 I6 I5", urban="J7", rugged="J6")
    blue = [troops("A8", vehicle=True), troops("A7"), troops("J8", vehicle=True)]
    state = fight(blue, [troops("A5")], ground=ground)
    assert reachable(state, 1) == reachable(state, 2) == {at("A6")}
    assert reachable(state, 3) == {at("J7")}


def test_a_unit_withdraws_intact_from_its_own_back_row():
    state = fight([troops("A7", losses=2), troops("B1")], [troops("J1")])
    with pytest.raises(IllegalOrder, match="row 8"):
        give(state, orders.Withdraw(2))
    move(state, 1, "A8")
    give(state, orders.Withdraw(1))
    fate = battle.aftermath(state).fates[0]
    assert (fate.outcome, fate.wounds, state.acting) == (Outcome.SURVIVED, 2, 2)


def test_conceding():
    state = fight([troops("A8")], [troops("A1")])
    give(state, orders.Concede())
    assert battle.pending(state) == Result(2, "Blue conceded.")


@pytest.mark.parametrize(("vehicle", "rounds", "winner"), [(True, 5, 1), (False, 12, None)])
def test_infantry_score_objectives_and_five_wins_only_with_a_lead(vehicle, rounds, winner):
    state = fight([troops("A5")], [troops("J4", vehicle=vehicle)])
    state.objectives = at("A5"), at("J4")
    while not state.result:
        pass_round(state)
    assert (state.round, state.result.winner) == (rounds, winner)


def test_after_the_last_round_points_decide():
    state = fight([troops("A8", losses=5)], [troops("A1")], rules={"last_round": 1})
    pass_round(state)
    assert state.result == Result(2, "Red ended with more Points left, 27 to 16.")


def test_a_reserve_is_only_in_its_owners_view():
    state = fight([troops("A8"), troops(None, hidden=True, dig_in=1)], [troops("A1")])
    assert "Unit 2" not in encode(battle.view(state, {2}))
    assert "hidden" in battle.card(battle.view(state, {1}), 2).idle
    assert battle.options(state, 2) == []


@pytest.mark.parametrize("seed", range(4))
def test_every_option_is_legal_and_the_log_replays(seed):
    rng = Random(seed)

    def army(row):
        return [
            troops(f"{column}{row}", leadership=2, **dict.fromkeys(rng.sample(list(TALENTS), 5), 1))
            for column in "DEF"
        ]

    state = battle.start(setup(army(5), army(3), objectives=2, prepared=["1"]))
    opening, steps = encode(state), []
    while not state.result:
        ready = [token.unit for token in battle.scene(state).tokens if token.ready]
        if ready and state.round:
            unit = rng.choice(ready)
            options = battle.options(state, unit)
            open_ = [each.key for each in battle.card(state, unit).tactics if not each.barred]
            assert set(open_) == {option.tactic for option in options}
            tactic = rng.choice([key for key in open_ if key != "concede"])
            order = rng.choice([each.order for each in options if each.tactic == tactic])
            assert battle.forecast(state, order).title
        else:
            order = battle.pending(state).actions[0].order
        steps.append(encode(battle.play(state, order, RandomDice(rng))))
        for event in Codec(battle).events(steps[-1]):
            battle.describe(state, event)
        battle.check(state)
    assert replay(battle, opening, steps) == state
