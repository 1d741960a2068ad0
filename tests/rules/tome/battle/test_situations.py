"""The rule book's ten worked situations."""

from rules.tome.battle import orders
from tests.rules.tome.battle.table import (
    FOOTMEN,
    GNOLLS,
    GUARD,
    KNIGHTS,
    LONGBOWS,
    OGRES,
    OUTRIDERS,
    SKELETONS,
    Table,
    officer,
    refused,
)


def test_s1_contact_then_a_fight_nobody_ordered():
    t = Table(A1=(GUARD, (0, 0)), B1=(FOOTMEN, (2, 0)))
    assert (t["A"].morale, t["B"].morale) == (1, 1)
    t.act("A1", "move", (1, 0))
    assert t.hp("A1", "B1") == (5, 1)
    t.end_turn(2)
    assert (*t.hp("A1", "B1"), t["B1"].status, t["B"].morale) == (3, -1, "broken", 0)


def test_s2_charge_with_and_without_lances():
    t = Table(A1=(KNIGHTS, (0, 0)), A2=(GNOLLS, (0, 5)), B1=(OGRES, (3, 0)), B2=(FOOTMEN, (3, 5)))
    assert (t["A"].morale, t["B"].morale) == (2, 3)
    t.act("A1", "charge", (1, 0), (2, 0))
    assert t.hp("A1", "B1") == (1, 1)
    t.act("A2", "charge", (1, 5), (2, 5))
    assert (*t.hp("A2", "B2"), t["A2"].status) == (0, -1, "broken")
    assert (t["A"].morale, t["B"].morale) == (1, 2)


def test_s3_fortify_gives_dr_always_and_damage_only_in_its_own_activation():
    t = Table(A1=(FOOTMEN, (0, 0)), B1=(GUARD, (2, 0)), terrain={(0, 0): "light_building"})
    t.act("A1", "fortify")
    assert t["A1"].stance == "fortify"
    t.end_turn()
    t.act("B1", "move", (1, 0))
    assert t.hp("A1", "B1") == (3, 5)
    t.end_turn()
    t.act("A1", "attack")
    assert t.hp("A1", "B1") == (3, 2)


def test_s4_longbow_range_bands():
    t = Table(A1=(LONGBOWS, (0, 0)), B1=(GUARD, (5, 0)))
    with refused("must be Set"):
        t.act("A1", "shoot", target="B1")
    t.act("A1", "set")
    t.end_turn()
    t.act("B1", "move", (4, 0))
    t.end_turn()
    t.act("A1", "shoot", target="B1")
    assert t["B1"].hp == 6
    t.end_turn()
    t.act("B1", "charge", (3, 0), (2, 0))
    assert (t.at("B1"), t["B1"].hp) == ((2, 0), 5)
    t.end_turn()
    t.act("A1", "shoot", target="B1")
    assert t.hp("A1", "B1") == (2, 3)


def test_s5_paying_for_a_swamp_in_instalments():
    t = Table(A1=(OUTRIDERS, (0, 0)), B1=(FOOTMEN, (9, 0)), terrain={(1, 0): "swamp"})
    t.act("A1", "move", (1, 0))
    assert (t.at("A1"), t["A1"].bank) == ((0, 0), 2)
    t.end_turn(2)
    t.act("A1", "move", (1, 0))
    assert (t.at("A1"), t["A1"].bank) == ((1, 0), 0)


def test_s6_rush_locks_both_units():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (1, 0)))
    t.act("A1", "charge_rush", (1, 0))
    assert (t.at("A1"), *t.hp("A1", "B1")) == ((1, 0), 4, 4)
    t.end_turn()
    with refused("locked"):
        t.act("B1", "move", (2, 0))
    t.end_turn()
    assert t.hp("A1", "B1") == (2, 2)
    t.end_turn()
    assert (t["A1"].status, t["B1"].status, t.state.result.winner) == ("broken", "broken", None)


def test_s7_one_target_but_every_attacker_is_struck_back():
    t = Table(A1=(OGRES, (1, 1)), B1=(GUARD, (0, 0)), B2=(GUARD, (2, 1)))
    assert (t["A"].morale, t["B"].morale) == (3, 2)
    t.act("A1", "attack", target="B1")
    assert t.hp("A1", "B1", "B2") == (7, 1, 7)
    t.end_turn()
    t.act("B1", "attack")
    assert (t["A1"].hp, t["B1"].status, t["B"].morale) == (5, "broken", 1)
    t.act("B2", "attack")
    assert t.hp("A1", "B2") == (3, 1)


def test_s8_a_rout_leaves_the_undead_fighting():
    t = Table(
        A1=(KNIGHTS, (0, 0)),
        B1=(GNOLLS, (2, 0)),
        B2=(GNOLLS, (6, 6)),
        B3=(SKELETONS, (6, 0)),
        ratings={"B": 0},
    )
    assert t["B"].morale == 1
    t.act("A1", "move", (1, 0))
    assert (t["A1"].hp, t["B"].morale, t.state.result) == (4, 0, None)
    assert [t[name].status for name in ("B1", "B2", "B3")] == ["broken", "uncontrolled", "active"]


def test_s9_commander_killed_and_a_successor_takes_over():
    footmen = {f"B{n + 1}": (FOOTMEN, (2, 2 * n)) for n in range(4)}
    t = Table(A1=(OGRES, (0, 0)), **footmen, ratings={"B": 3}, characters={"B": [officer(9, 1)]})
    assert (t["A"].morale, t["B"].morale) == (3, 5)
    t.give(orders.KillCommander(2))
    assert (t["B"].morale, t["B"].rating) == (2, 1)
    t.act("A1", "move", (1, 0))
    assert (t["B1"].status, t["B2"].status, t["B"].morale, t["A1"].hp) == ("broken", "active", 1, 7)


def test_s10_dr_stacks_against_arrows_and_spells_ignore_it():
    t = Table(A1=(LONGBOWS, (0, 0)), B1=(SKELETONS, (2, 0)), terrain={(2, 0): "light_forest"})
    t.act("A1", "set", target="B1", shoots=True)
    assert (t["B1"].hp, t["B"].morale) == (1, None)
    t.end_turn()
    t.act("B1", "fortify")
    t.end_turn()
    t.act("A1", "shoot", target="B1")
    assert t["B1"].hp == 1
    t.give(orders.CastSpell((21,), 100, damage=19))
    assert (t["B1"].hp, t["B1"].status) == (0, "destroyed")
