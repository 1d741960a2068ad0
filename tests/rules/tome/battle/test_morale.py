import pytest

from rules.engine.play import Fate, Outcome, Result
from rules.tome import battle
from rules.tome.battle import orders
from tests.rules.tome.battle.table import (
    FOOTMEN,
    GNOLLS,
    GUARD,
    KNIGHTS,
    MILITIA,
    OGRES,
    RUNNERS,
    SKELETONS,
    Table,
    officer,
    refused,
)


def rout(square=(5, 5), **more):
    """B routs, and B2 flees. Its skeletons keep the battle going."""
    t = Table(
        A1=(KNIGHTS, (0, 0)),
        B1=(GNOLLS, (1, 0)),
        B2=(GUARD, square),
        B3=(SKELETONS, (11, 11)),
        ratings={"B": 0},
        **more,
    )
    t.act("A1", "attack")
    return t


def test_t7_r37_units_are_broken_or_destroyed_and_leave_the_map():
    t = Table(
        A1=(KNIGHTS, (0, 0)),
        A2=(KNIGHTS, (0, 5)),
        B1=(FOOTMEN, (1, 0)),
        B2=(SKELETONS, (1, 5)),
        ratings={"B": 3},
    )
    t.end_turn()
    assert (t.at("B1"), t.at("B2")) == (None, None)
    assert battle.aftermath(t.state).fates == (
        Fate(11, Outcome.SURVIVED, 2),
        Fate(12, Outcome.SURVIVED, 1),
        Fate(21, Outcome.BROKEN, 3),
        Fate(22, Outcome.DESTROYED, 2),
    )


def test_t8_t14_army_morale_is_half_the_units_plus_the_commander():
    t = Table(
        A1=(OGRES, (0, 0)), A2=(GUARD, (0, 1)), B1=(MILITIA, (9, 9)), ratings={"A": 3, "B": 0}
    )
    assert (t["A"].morale, t["B"].morale) == (5, 1)


def test_t9_a_lost_unit_takes_its_whole_morale_with_it():
    t = Table(A1=(GUARD, (0, 0)), B1=(OGRES, (5, 5)), B2=(OGRES, (9, 9)))
    log = t.give(orders.CastSpell((21,), 100, damage=90))
    assert log["The morale of B fell to 1."] == "5 Army Morale − 4 for B1 = 1"


def test_r35_armies_that_reach_zero_together_both_rout():
    t = Table(
        A1=(GNOLLS, (0, 0)),
        A2=(GUARD, (5, 5)),
        B1=(GNOLLS, (1, 0)),
        B2=(GUARD, (9, 9)),
        ratings={"A": 0, "B": 0},
    )
    t.act("A1", "attack")
    assert (t["A"].routed, t["B"].routed, t.state.result.winner) == (True, True, None)


@pytest.mark.parametrize("on", [False, True])
def test_h9_units_of_morale_zero_may_count_as_one(on):
    t = Table(
        A1=(GUARD, (0, 0)),
        B1=(MILITIA, (1, 0)),
        B2=(MILITIA, (9, 9)),
        ratings={"B": 0},
        house={"morale_floor": on},
    )
    t.act("A1", "attack")
    assert t["B"].routed == on


def test_t11_r36_only_units_without_morale_take_orders_after_a_rout():
    t = rout()
    t.end_turn()
    with refused("Uncontrolled"):
        t.act("B2", "set")
    t.act("B3", "set")
    assert t["B3"].stance == "set"
    assert battle.aftermath(t.state).fates[2] == Fate(22, Outcome.UNCONTROLLED, 0)


def test_t10_r39_they_make_for_the_nearest_edge_and_pay_one_to_leave():
    t = rout((9, 5))
    t.end_turn(3)
    assert t.at("B2") == (11, 3)
    t.end_turn(2)
    assert (t.at("B2"), t["B2"].status) == (None, "fled")


def test_r39_they_take_the_cheapest_way_and_bank_as_usual():
    swamp = {(11, y): "swamp" for y in range(12)}
    t = rout((10, 5), terrain=swamp | {(11, 6): "sand"})
    t.end_turn()
    assert (t.at("B2"), t["B2"].bank) == ((10, 5), 1)
    t.end_turn(2)
    assert t.at("B2") == (11, 6)


def test_r39_they_stop_nobody_but_strike_back():
    t = rout(A2=(RUNNERS, (3, 4)), A3=(GUARD, (5, 6)))
    t.act("A2", "move", (4, 4), (5, 4), (6, 4))
    assert t["B2"].hp == 7
    t.act("A3", "attack")
    assert t.hp("A3", "B2") == (5, 5)


def test_r39_they_stay_put_if_locked_or_boxed_in():
    locked = rout(A2=(RUNNERS, (4, 5)))
    locked.act("A2", "rush", (5, 5))
    pit = rout(heights={(5, 5): -4})
    for t in (locked, pit):
        t.end_turn()
        assert t.at("B2") == (5, 5)


def test_t15_r38_the_gm_picks_among_tied_successors_who_command_from_the_next_roll():
    staff = [officer(7, 1), officer(8, 2), officer(9, 2)]
    t = Table(A1=(OGRES, (0, 0)), B1=(GUARD, (9, 9)), ratings={"A": 3}, characters={"A": staff})
    with refused("tied"):
        t.give(orders.KillCommander(1))
    with refused("next highest"):
        t.give(orders.KillCommander(1, 7))
    t.give(battle.ruling(t.state, "commander", {"death": "1:9"}))
    assert (t["A"].commander, t["A"].morale, t.state.commands) == (9, 2, 7)
    t.end_turn(2)
    assert (t.state.commands, battle.aftermath(t.state).fallen) == (6, (1,))


def test_r38_with_nobody_left_an_army_rolls_a_plain_d4():
    t = Table(A1=(OGRES, (0, 0)), B1=(GUARD, (9, 9)))
    t.give(orders.KillCommander(1))
    t.end_turn(2)
    assert t.state.commands == 4


def test_a_commanders_death_can_rout_the_army():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)))
    t.give(orders.KillCommander(1))
    assert t.state.result == Result(2, "B held the field.")
