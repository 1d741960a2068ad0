import pytest
from msgspec.structs import replace

from rules.dice import RollNeeded, TypedDice
from rules.engine.play import Outcome, Result
from rules.engine.rulings import EndBattle, WithdrawArmy
from rules.tome import battle
from rules.tome.battle import orders
from rules.tome.battle.events.course import Activated
from rules.tome.battle.state import Phase
from tests.rules.tome.battle.table import GUARD, LONGBOWS, RUNNERS, Table, refused


def begun(**setup):
    t = Table(deploying=True, **setup)
    t.give(orders.Begin())
    return t


def test_t16_r31_r32_commands_are_the_rating_and_a_d4_and_spares_are_lost():
    t = Table(
        A1=(GUARD, (0, 0)), A2=(GUARD, (2, 0)), B1=(GUARD, (9, 9)), ratings={"A": 0, "B": 3}, face=1
    )
    t.act("A1", "set")
    with refused("No commands are left"):
        t.act("A2", "set")
    t.end_turn(3)
    assert battle.pending(t.state).prompt == "4 of 4 commands left"


def test_the_roll_is_a_routine_order_that_asks_for_its_die():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)))
    battle.play(t.state, orders.EndTurn(), TypedDice())
    with pytest.raises(RollNeeded, match="d4"):
        battle.resolve(t.state, battle.pending(t.state).routine, TypedDice())


def test_t17_the_approach_alternates_one_unit_at_a_time_until_one_can_attack():
    t = begun(A1=(GUARD, (0, 0)), A2=(GUARD, (0, 9)), B1=(GUARD, (4, 0)))
    assert battle.pending(t.state).shortcut == "Play out the approach"
    with refused("only Move, Set or Fortify"):
        t.act("A1", "charge", (1, 0))
    t.act("A1", "move", (1, 0))
    with refused("turn of B"):
        t.act("A2", "set")
    t.act("B1", "move", (3, 0))
    assert (t.state.turn, t.state.battle_order, t.hp("A1", "B1")) == (1, (1, 2), (7, 7))


def test_t18_range_wins_the_first_place_in_battle_order():
    t = begun(A1=(GUARD, (0, 0)), B1=(LONGBOWS, (5, 0)))
    t.act("A1", "move", (1, 0))
    assert (t.state.battle_order, t.state.acting) == ((2,), 2)


def test_r33_ties_go_to_the_higher_rating():
    t = begun(A1=(GUARD, (0, 0)), B1=(GUARD, (2, 0)), ratings={"B": 2})
    assert t.state.battle_order == (2, 1)


def test_r33_banked_movement_counts():
    t = begun(A1=(GUARD, (0, 0)), B1=(GUARD, (2, 0)), size=(3, 1), terrain={(1, 0): "sand"})
    assert t.state.turn == 0
    t.act("A1", "move", (1, 0))
    assert t.state.battle_order == (1,)


def test_a_round_with_no_movement_ends_the_approach():
    t = begun(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)))
    t.act("A1", "set")
    t.give(orders.Pass())
    assert (t.state.turn, t.state.battle_order) == (1, ())


def test_the_approach_ends_after_twenty_rounds():
    t = begun(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)))
    for count in range(1, 21):
        t.act("A1", "move", (count % 2, 0))
        t.give(orders.Pass())
    assert t.state.turn == 1


def test_t19_r34_an_army_acts_last_until_it_starts_an_attack():
    t = begun(
        A1=(GUARD, (1, 1)),
        B1=(LONGBOWS, (9, 9)),
        C1=(RUNNERS, (5, 1)),
        C2=(GUARD, (9, 4)),
        sides={"B": 1},
    )
    t.act("C1", "move", (4, 1), (3, 1), (2, 1))
    t.act("C2", "move", (9, 5))
    t.end_turn()
    t.act("A1", "move", (0, 1))
    t.end_turn()
    t.act("B1", "set", shoots=True)
    t.end_turn(3)
    assert [e.army for e in t.events if isinstance(e, Activated)] == [3, 1, 2, 3, 2, 1]


def test_t20_allies_do_not_fight_each_other_and_win_together():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (1, 0)), C1=(GUARD, (9, 9)), sides={"B": 1})
    t.end_turn(2)
    t.give(WithdrawArmy(3))
    assert (t.hp("A1", "B1"), t.state.result) == ((7, 7), Result(1, "A and B held the field."))
    assert {fate.outcome for fate in battle.aftermath(t.state).fates} == {Outcome.SURVIVED}


def test_play_passes_on_when_the_acting_army_withdraws():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (5, 0)), C1=(GUARD, (9, 9)))
    t.give(WithdrawArmy(1))
    assert battle.pending(t.state).army == 2


@pytest.mark.parametrize("defender", [None, 2])
def test_three_quiet_turns_offer_a_stalemate_that_a_defender_wins(defender):
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)), defender=defender)
    t.end_turn(6)
    t.give(orders.PlayOn())
    t.end_turn(6)
    decision = battle.pending(t.state)
    assert (decision.army, t.state.turn) == (None, 6)
    t.give(decision.actions[0].order)
    assert t.state.result.winner == defender


def test_only_a_new_nearest_approach_puts_off_a_stalemate():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 0)))
    for x in (1, 0, 1, 0):
        t.act("A1", "move", (x, 0))
        t.end_turn(2)
    assert (t.state.phase, t.state.turn) == (Phase.STALEMATE, 4)


def test_turn_100_offers_the_ending():
    wall = replace(GUARD, hp=999)
    t = Table(A1=(wall, (0, 0)), B1=(wall, (1, 0)))
    t.end_turn(200)
    assert battle.pending(t.state).prompt == "The battle has lasted 100 turns."


def test_the_gm_can_declare_any_result():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)))
    with refused("no such side"):
        t.give(EndBattle(7))
    t.give(battle.ruling(t.state, "end", {"result": "2"}))
    assert (battle.pending(t.state).winner, battle.tools(t.state)) == (2, [])
    with refused("is over"):
        t.end_turn()
