import pytest
from msgspec.structs import replace

from rules.tome import battle
from rules.tome.battle import orders
from rules.tome.battle.events.units import Moved
from rules.working import total
from tests.rules.tome.battle.table import (
    COLOSSUS,
    GUARD,
    LONGBOWS,
    OUTRIDERS,
    RUNNERS,
    SKELETONS,
    Table,
    refused,
)

FAR = (GUARD, (11, 11))


def cost_of_last_move(t):
    return total([event for event in t.events if isinstance(event, Moved)][-1].cost)


def test_t1_r13_a_unit_holds_one_square_and_steps_to_any_of_eight():
    t = Table(A1=(GUARD, (1, 1)), B1=FAR)
    assert t.squares("A1", "move") == {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


def test_h2_without_diagonals_steps_contact_and_range_are_straight():
    t = Table(
        A1=(LONGBOWS, (1, 1)), B1=(GUARD, (2, 2)), B2=(GUARD, (4, 3)), house={"no_diagonals": True}
    )
    assert t.squares("A1", "move") == {(0, 1), (1, 0), (2, 1), (1, 2)}
    with refused("out of range"):
        t.act("A1", "set", target="B2", shoots=True)
    t.end_turn()
    assert t.hp("A1", "B1") == (2, 7)


def test_t6_move_is_squares_per_turn():
    t = Table(A1=(OUTRIDERS, (0, 0)), B1=FAR)
    with refused("cannot get as far as D1"):
        t.act("A1", "move", (1, 0), (2, 0), (3, 0))
    t.act("A1", "move", (1, 0), (2, 0))
    assert t.at("A1") == (2, 0)


@pytest.mark.parametrize(
    ("terrain", "cost"),
    {
        "open": 1,
        "sand": 2,
        "rocky": 3,
        "entrenchment": 1,
        "light_forest": 2,
        "ruins": 3,
        "swamp": 4,
        "smoke": 1,
        "dense_forest": 3,
        "light_building": 4,
        "heavy_building": 4,
        "castle": 5,
    }.items(),
)
def test_t31_r14_terrain_costs(terrain, cost):
    t = Table(A1=(RUNNERS, (0, 0)), B1=FAR, terrain={(1, 0): terrain})
    t.act("A1", "move", (1, 0))
    assert cost_of_last_move(t) == cost


@pytest.mark.parametrize(
    ("rise", "terrain", "cost"),
    [(1, "open", 2), (3, "sand", 5), (-1, "open", 1), (-1, "rocky", 2), (-4, "rocky", 2)],
)
def test_t32_slopes(rise, terrain, cost):
    t = Table(
        A1=(replace(GUARD, move=cost), (0, 0)),
        B1=FAR,
        terrain={(1, 0): terrain},
        heights={(0, 0): 4, (1, 0): 4 + rise},
    )
    t.act("A1", "move", (1, 0))
    assert (t.at("A1"), cost_of_last_move(t)) == ((1, 0), cost)


def test_r14_a_rise_over_three_is_impassable():
    t = Table(A1=(RUNNERS, (0, 0)), B1=FAR, heights={(1, 0): 4})
    with refused("too steep"):
        t.act("A1", "move", (1, 0))


def test_t26_entering_and_leaving_a_friends_square_each_cost_one():
    t = Table(A1=(RUNNERS, (0, 0)), A2=(GUARD, (1, 0)), B1=FAR)
    t.act("A1", "move", (1, 0), (2, 0))
    assert cost_of_last_move(t) == 4


def test_r16_a_square_holds_two_units_of_a_side_allies_included():
    t = Table(A1=(RUNNERS, (0, 0)), A2=(GUARD, (1, 0)), C1=(GUARD, (1, 0)), B1=FAR, sides={"C": 1})
    with refused("at most two"):
        t.act("A1", "move", (1, 0))


def test_t33_r15_a_bank_survives_idle_turns_and_a_charge_may_spend_it():
    t = Table(A1=(GUARD, (0, 0)), B1=FAR, terrain={(1, 0): "ruins"})
    assert t.squares("A1", "move", partial=True) == {(1, 0)}
    t.act("A1", "move", (1, 0))
    assert (t.at("A1"), t["A1"].bank, t.state.commands) == ((0, 0), 1, 4)
    t.end_turn(4)
    t.act("A1", "charge", (1, 0))
    assert t.at("A1") == (1, 0)


@pytest.mark.parametrize("other_order", [("set",), ("move", (0, 1))])
def test_r15_any_other_order_erases_the_bank(other_order):
    t = Table(A1=(GUARD, (0, 0)), B1=FAR, terrain={(1, 0): "sand"})
    t.act("A1", "move", (1, 0))
    t.end_turn(2)
    t.act("A1", *other_order)
    assert t["A1"].bank == 0


def test_r15_a_lock_erases_the_bank():
    t = Table(A1=(GUARD, (0, 0)), B1=(RUNNERS, (0, 3)), terrain={(1, 0): "sand"})
    t.act("A1", "move", (1, 0))
    t.end_turn()
    t.act("B1", "rush", (0, 2), (0, 1), (0, 0))
    assert t["A1"].bank == 0


def test_r15_a_rush_may_be_banked_while_the_unit_fights():
    t = Table(A1=(GUARD, (0, 0)), B1=(GUARD, (1, 0)))
    t.act("A1", "rush", (1, 0))
    assert (t.at("A1"), *t.hp("A1", "B1")) == ((0, 0), 5, 5)
    t.end_turn(2)
    t.act("A1", "rush", (1, 0))
    assert t.hp("A1", "B1") == (1, 0)


def test_r17_contact_ends_a_move_but_leaving_it_is_free():
    t = Table(A1=(RUNNERS, (0, 0)), B1=(GUARD, (2, 1)))
    with refused("must stop at B1"):
        t.act("A1", "move", (1, 0), (2, 0))
    t.act("A1", "move", (1, 0))
    t.end_turn()
    t.act("B1", "move", (3, 2))
    assert t.hp("A1", "B1") == (5, 5)


def test_t23_r18_a_charger_must_move_and_takes_one_whatever_its_dr():
    t = Table(A1=(SKELETONS, (0, 0)), B1=FAR, terrain={(0, 1): "swamp"})
    with refused("needs a square"):
        t.act("A1", "charge")
    with refused("at least one square"):
        t.act("A1", "charge", (0, 1))
    t.act("A1", "charge", (1, 0))
    assert t["A1"].hp == 1


def test_t24_only_a_rush_enters_an_enemys_square_and_it_costs_one_more():
    t = Table(A1=(RUNNERS, (0, 0)), B1=(GUARD, (1, 0)))
    with refused("Only a Rush"):
        t.act("A1", "move", (1, 0))
    with refused("must end in an enemy's square"):
        t.act("A1", "rush", (0, 1))
    t.act("A1", "rush", (1, 0))
    assert cost_of_last_move(t) == 2


def test_r19_a_rush_crosses_one_contact_square_and_fights_once():
    t = Table(A1=(RUNNERS, (0, 0)), B1=(GUARD, (2, 0)))
    with refused("must stop at B2"):
        t.act("A1", "rush", (1, 1), (1, 0), (2, 0))
    t.act("A1", "rush", (1, 0), (2, 0))
    assert t.hp("A1", "B1") == (5, 4)


def test_t2_r45_a_gargantuan_creature_shares_no_square():
    t = Table(
        A1=(COLOSSUS, (0, 0)), A2=(RUNNERS, (0, 1)), B1=(COLOSSUS, (1, 1)), B2=(GUARD, (1, 0))
    )
    for order in [("A1", "charge_rush", (1, 0)), ("A2", "rush", (1, 1)), ("A2", "move", (0, 0))]:
        with refused("never shares"):
            t.act(*order)


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ([(2, 0)], "not next to"),
        ([(-1, 0)], "not on the map"),
        ([(0, 10**30)], "not on the map"),
        ([(1, 0), (0, 0)], "cross itself"),
    ],
)
def test_a_bad_path_is_refused(path, why):
    with refused(why):
        Table(A1=(RUNNERS, (0, 0)), B1=FAR).act("A1", "move", *path)


def block(**more):
    ranks = {"A1": (3, 9), "A2": (4, 9), "A3": (3, 8), "A4": (4, 8)}
    return Table(**{name: (GUARD, at) for name, at in ranks.items()}, **more)


def march(t, toward):
    for option in battle.group_move(t.state, [11, 12, 13, 14], toward):
        t.give(option.order)
    return [t.at(name) for name in ("A1", "A2", "A3", "A4")]


def test_a_group_keeps_its_formation():
    assert march(block(B1=FAR), (4, 2)) == [(3, 8), (4, 8), (3, 7), (4, 7)]


def test_a_group_short_of_commands_moves_its_front_rank():
    assert march(block(B1=FAR, face=1), (4, 2)) == [(3, 9), (4, 9), (3, 7), (4, 7)]


def test_a_group_moves_together_in_the_approach_and_the_enemy_catches_up():
    t = block(B1=(GUARD, (0, 0)), B2=(GUARD, (1, 0)), A5=FAR, deploying=True)
    t.give(orders.Begin())
    assert march(t, (4, 2)) == [(3, 8), (4, 8), (3, 7), (4, 7)]
    t.act("B1", "set")
    t.act("B2", "set")
    assert t.state.acting == 1


def test_a_group_that_cannot_move_is_refused():
    t = block(B1=FAR)
    t.end_turn()
    with refused("turn of B"):
        march(t, (4, 2))
