import pytest
from msgspec.structs import replace

from rules.tome import battle
from rules.tome.stats import Ability
from tests.rules.tome.battle.table import (
    FOOTMEN,
    GUARD,
    KNIGHTS,
    LONGBOWS,
    MILITIA,
    OGRES,
    OUTRIDERS,
    RUNNERS,
    SKELETONS,
    Table,
    refused,
)


def test_t12_r21_both_units_strike_at_once_even_one_that_breaks():
    t = Table(A1=(KNIGHTS, (0, 0)), B1=(FOOTMEN, (2, 0)))
    t.act("A1", "move", (1, 0))
    assert t.hp("A1", "B1") == (5, -4)


@pytest.mark.parametrize(
    "order", [("charge", (0, 1)), ("set",), ("rush", (1, 0)), ("charge_rush", (1, 0))]
)
def test_t13_each_tactic_adds_one_damage(order):
    t = Table(A1=(RUNNERS, (0, 0)), B1=(GUARD, (1, 0)))
    t.act("A1", *order)
    assert t["B1"].hp == 4


def test_h6_a_rush_may_add_nothing():
    t = Table(A1=(RUNNERS, (0, 0)), B1=(GUARD, (1, 0)), house={"no_rush_bonus": True})
    t.act("A1", "rush", (1, 0))
    assert t["B1"].hp == 5


def test_t22_a_charge_adds_move_and_damage_in_its_own_turn_only():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (3, 0)))
    t.act("A1", "charge", (1, 0), (2, 0))
    assert t.hp("A1", "B1") == (4, 4)
    t.end_turn(2)
    assert t.hp("A1", "B1") == (2, 2)


def test_t54_a_lancer_takes_nothing_from_its_charge():
    t = Table(A1=(KNIGHTS, (0, 0)), B1=(GUARD, (9, 9)))
    t.act("A1", "charge", (1, 0), (2, 0))
    assert t["A1"].hp == 7


def test_t25_r20_a_locked_unit_fights_only_in_its_square_until_it_is_clear():
    t = Table(A1=(RUNNERS, (0, 0)), B1=(replace(MILITIA, hp=4), (1, 0)), B2=(GUARD, (2, 0)))
    t.act("A1", "rush", (1, 0))
    t.end_turn()
    t.act("B2", "attack")
    assert t.hp("A1", "B2") == (4, 5)
    with refused("locked"):
        t.act("B1", "set")
    with refused("cannot fight B1"):
        t.act("B1", "attack", target="B1")
    t.end_turn()
    assert t["B1"].status == "broken"
    t.act("A1", "move", (0, 0))
    assert t.at("A1") == (0, 0)


def test_r20_a_locked_unit_cannot_fight_next_door():
    t = Table(A1=(RUNNERS, (0, 0)), B1=(GUARD, (1, 0)), B2=(GUARD, (2, 0)))
    with refused("cannot fight B2"):
        t.act("A1", "rush", (1, 0), target="B2")


def test_r22_a_unit_starts_one_exchange_a_turn():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (1, 0)))
    t.act("A1", "attack")
    with refused("had its go"):
        t.act("A1", "attack")
    t.end_turn()
    assert t.hp("A1", "B1") == (5, 5)


def test_r23_the_default_target_has_the_lowest_hp_then_the_lowest_id():
    t = Table(A1=(GUARD, (1, 1)), B1=(GUARD, (0, 0)), B2=(FOOTMEN, (2, 2)), B3=(FOOTMEN, (1, 0)))
    assert [o.target for o in battle.options(t.state, 11) if o.tactic == "attack"] == [22, 23, 21]
    t.act("A1", "attack")
    assert t.hp("B1", "B2", "B3") == (7, 1, 3)


def test_r24_fights_need_no_command_and_cannot_be_skipped():
    t = Table(A1=(GUARD, (0, 0)), A2=(GUARD, (0, 1)), B1=(GUARD, (1, 0)))
    assert battle.pending(t.state).actions[0].note == "Resolves 2 remaining fights."
    t.act("A1", "attack")
    assert t.state.commands == 5
    t.end_turn()
    assert t.hp("A1", "A2", "B1") == (5, 5, 3)


def test_t21_a_pincer_is_only_two_ordinary_attacks():
    t = Table(A1=(GUARD, (0, 1)), A2=(GUARD, (2, 1)), B1=(GUARD, (1, 1)), heights={(0, 1): 2})
    t.end_turn()
    assert t["B1"].hp == 3


@pytest.mark.parametrize(
    ("terrain", "dr"),
    {
        "entrenchment": 1,
        "light_forest": 1,
        "ruins": 1,
        "swamp": 1,
        "smoke": 1,
        "dense_forest": 2,
        "light_building": 2,
        "heavy_building": 3,
        "castle": 4,
    }.items(),
)
def test_t27_t30_fortify_gives_the_terrains_dr_and_one_damage(terrain, dr):
    t = Table(A1=(GUARD, (0, 0)), B1=(OGRES, (1, 0)), terrain={(0, 0): terrain})
    t.act("A1", "fortify")
    assert t.hp("A1", "B1") == (7 - (6 - dr), 6)


def test_t28_set_is_for_where_fortify_is_impossible():
    t = Table(A1=(GUARD, (0, 0)), A2=(GUARD, (5, 5)), B1=(OGRES, (1, 0)), terrain={(5, 5): "ruins"})
    with refused("no cover"):
        t.act("A1", "fortify")
    with refused("Fortify instead"):
        t.act("A2", "set")
    t.act("A1", "set")
    assert t.hp("A1", "B1") == (1, 6)


def test_t29_no_unit_both_moves_and_sets_and_setting_unlocks_abilities():
    pikes = replace(GUARD, abilities=(Ability("Brace", "Stops horses.", needs_set=True),))
    t = Table(A1=(pikes, (0, 0)), B1=(GUARD, (9, 9)))
    with refused("both move and Set"):
        t.act("A1", "set", (1, 0))
    assert battle.card(t.state, 11).notes == ("Brace (only while Set): Stops horses.",)
    t.act("A1", "set")
    assert battle.card(t.state, 11).notes == ("Brace: Stops horses.",)
    with refused("had its go"):
        t.act("A1", "move", (1, 0))


def test_r25_a_stance_costs_a_command_and_lasts_until_movement_is_paid():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (9, 9)), terrain={(1, 0): "swamp"})
    t.act("A1", "set")
    assert t.state.commands == 4
    t.end_turn(2)
    assert t["A1"].stance == "set"
    t.act("A1", "move", (1, 0))
    assert t["A1"].stance is None


@pytest.mark.parametrize(("on", "hp"), [(False, 5), (True, 4)])
def test_h3_a_set_unit_may_strike_back_harder(on, hp):
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (2, 0)), house={"set_strikes_back": on})
    t.act("A1", "set")
    t.end_turn()
    t.act("B1", "move", (1, 0))
    assert t["B1"].hp == hp


@pytest.mark.parametrize(("on", "hp"), [(False, 5), (True, 6)])
def test_r26_h5_cover_needs_fortify(on, hp):
    t = Table(
        A1=(GUARD, (0, 0)),
        B1=(GUARD, (1, 0)),
        terrain={(1, 0): "ruins"},
        house={"cover_without_fortify": on},
    )
    t.act("A1", "attack")
    assert t["B1"].hp == hp


@pytest.mark.parametrize(("on", "hp"), [(False, 2), (True, 1)])
def test_r27_h4_dr_can_cancel_a_hit(on, hp):
    t = Table(
        A1=(SKELETONS, (0, 0)),
        B1=(replace(GUARD, damage=1), (1, 0)),
        terrain={(0, 0): "ruins"},
        house={"minimum_damage": on},
    )
    t.act("A1", "fortify")
    assert t["A1"].hp == hp


@pytest.mark.parametrize(("distance", "hp"), [(2, 5), (3, 6), (4, 6)])
def test_t55_each_further_increment_takes_one_off(distance, hp):
    t = Table(A1=(LONGBOWS, (0, 0)), B1=(GUARD, (distance, 1)))
    t.act("A1", "set", shoots=True)
    assert t.hp("A1", "B1") == (2, hp)


def test_t57_bows_shoot_only_while_set():
    t = Table(A1=(LONGBOWS, (0, 0)), B1=(GUARD, (3, 0)))
    t.act("A1", "set")
    t.end_turn(2)
    with refused("must be Set"):
        t.act("A1", "move", (1, 0), shoots=True)
    assert t.squares("A1", "shoot") == {(3, 0)}


def test_r28_throwers_may_move_and_throw_but_not_charge_or_be_in_contact():
    t = Table(A1=(OUTRIDERS, (0, 0)), B1=(GUARD, (3, 0)))
    with refused("after a Charge"):
        t.act("A1", "charge", (1, 0), shoots=True)
    with refused("next to the enemy"):
        t.act("A1", "move", (1, 0), (2, 0), shoots=True)
    t.act("A1", "move", (1, 0), shoots=True)
    assert t.hp("A1", "B1") == (3, 6)


@pytest.mark.parametrize(
    ("smoke", "seen"), [([(1, 1)], False), ([(1, 0), (0, 1), (2, 1)], True), ([(2, 2)], True)]
)
def test_r29_only_the_interior_of_a_square_between_blocks_sight(smoke, seen):
    t = Table(A1=(LONGBOWS, (0, 0)), B1=(GUARD, (2, 2)), terrain=dict.fromkeys(smoke, "smoke"))
    assert any(option.order.shoots for option in battle.options(t.state, 11)) == seen


def test_r30_a_shot_may_go_into_melee_but_not_into_a_friends_square():
    t = Table(
        A1=(LONGBOWS, (0, 0)), A2=(LONGBOWS, (0, 1)), A3=(RUNNERS, (1, 0)), B1=(GUARD, (2, 0))
    )
    t.act("A1", "set", shoots=True)
    assert t.hp("A3", "B1") == (7, 5)
    t.act("A3", "rush", (2, 0))
    with refused("holds a friend"):
        t.act("A2", "set", target="B1", shoots=True)
