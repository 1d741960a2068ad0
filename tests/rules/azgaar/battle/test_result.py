import pytest

from rules.azgaar import battle
from rules.azgaar.battle.orders import CallOff, Conclude, FightRound
from rules.azgaar.battle.result import status
from rules.engine.play import IllegalOrder, Result
from tests.rules.azgaar.battle.fields import Loaded, fight, opened, put_in


def judged(state, *fallen):
    for unit, count in zip(state.units, fallen, strict=True):
        unit.survivors["infantry"] -= count
    battle.play(state, CallOff(), Loaded())
    return state.result


@pytest.mark.parametrize(
    ("fewer", "more", "verdict"),
    [
        (49, 951, "a flawless victory"),
        (50, 950, "a decisive victory"),
        (299, 701, "a decisive victory"),
        (300, 700, "a victory"),
        (399, 601, "a victory"),
        (0, 50, "a flawless victory"),
    ],
)
def test_each_victory_is_the_same_from_both_sides(fewer, more, verdict):
    assert judged(opened(), fewer, more) == Result(1, f"Orlmark won {verdict} over Veyland.")
    assert judged(opened(), more, fewer) == Result(2, f"Veyland won {verdict} over Orlmark.")


@pytest.mark.parametrize(
    ("fewer", "more", "verdict"),
    [(400, 600, "a stalemate"), (0, 49, "minor skirmishes"), (0, 0, "a standoff")],
)
def test_each_draw_is_the_same_from_both_sides(fewer, more, verdict):
    draw = Result(None, f"The battle ends in {verdict}.")

    assert judged(opened(), fewer, more) == judged(opened(), more, fewer) == draw


@pytest.mark.parametrize(
    ("phases", "fallen", "winner"),
    [("retreat/pursue", (10, 500), 2), ("pursue/retreat", (500, 10), 1)],
)
def test_a_side_that_flees_does_not_win(phases, fallen, winner):
    state = opened()
    put_in(state, phases)

    assert judged(state, *fallen).winner == winner


def test_the_result_goes_by_those_who_really_fell():
    state = opened()
    state.defenders.strain = 0.4

    assert judged(state, 0, 0).winner is None


@pytest.mark.parametrize(
    ("fallen", "said"),
    [
        (0, "unscathed"),
        (50, "minor losses"),
        (51, "noticeable losses"),
        (451, "catastrophic losses"),
        (999, "virtually wiped out"),
        (1000, "annihilated"),
    ],
)
def test_a_regiments_status(fallen, said):
    unit = opened().units[0]
    unit.survivors["infantry"] -= fallen

    assert status(unit) == said


@pytest.mark.parametrize(
    ("kind", "phases"),
    [("field", "retreat/pursue"), ("naval", "withdrawal/chase"), ("landing", "flee/waiting")],
)
def test_a_flight_ends_the_battle_after_two_rounds(kind, phases):
    state = opened(kind)
    put_in(state, phases)
    fight(state)
    with pytest.raises(IllegalOrder, match="not run its course"):
        battle.resolve(state, Conclude(), Loaded())
    fight(state)

    assert battle.pending(state).prompt == "The attackers have given way for 2 rounds."
    battle.play(state, Conclude(), Loaded())
    assert state.result.winner == 2


def test_auto_play_stops_after_thirty_rounds_but_the_gm_may_fight_on():
    state = opened()
    state.fought = [state.phases] * 30
    decision = battle.pending(state)

    assert [action.order for action in decision.actions] == [Conclude(), FightRound()]
    assert not decision.is_for([1, 2])


def test_nobody_fights_a_side_that_has_no_troops():
    state = opened()
    state.units[1].survivors["infantry"] = 0

    with pytest.raises(IllegalOrder, match="no troops left"):
        fight(state)
    assert [fate.outcome for fate in battle.aftermath(state).fates] == ["survived", "destroyed"]
