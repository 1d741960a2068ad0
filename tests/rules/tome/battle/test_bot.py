from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from rules.dice import RandomDice
from rules.engine.play import Temperament
from rules.tome import battle
from rules.tome.battle.approach import can_attack
from rules.tome.battle.movement import routes, ways_in
from rules.tome.battle.occupancy import in_contact
from rules.tome.battle.orders import Act, Deed, EndTurn
from rules.tome.battle.state import Phase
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
    number,
    refused,
)
from tests.rules.tome.battle.test_properties import battles, random_battle

CAUTIOUS, BALANCED, RECKLESS = Temperament


def orders(table, temperament=BALANCED, unit=None):
    """Every order that chance leads the bot to give."""
    unit = unit and number(unit)
    return {battle.choose(table.state, Random(seed), temperament, unit) for seed in range(20)}


def tactics(table, temperament=BALANCED):
    return {getattr(order, "tactic", None) for order in orders(table, temperament)}


def test_it_fortifies_in_cover_and_waits_there():
    table = Table(A1=(FOOTMEN, (5, 8)), B1=(FOOTMEN, (5, 2)), terrain={(5, 8): "ruins"})
    assert orders(table) == {Act(11, Deed.FORTIFY)}
    table.act("A1", "fortify")
    table.end_turn(2)
    assert orders(table) == {EndTurn()}


def test_it_walks_round_a_swamp():
    swamp = dict.fromkeys([(4, 7), (5, 7)], "swamp")
    table = Table(A1=(FOOTMEN, (5, 8)), B1=(FOOTMEN, (5, 1)), terrain=swamp)
    assert orders(table) == {Act(11, Deed.MOVE, ((6, 7),))}


def test_archers_set_and_shoot_at_what_they_can_hurt():
    table = Table(A1=(LONGBOWS, (5, 8)), B1=(SKELETONS, (5, 5)), B2=(GUARD, (6, 4)))
    assert orders(table) == {Act(11, Deed.SET, target=22, shoots=True)}


def test_throwers_throw_as_they_come():
    table = Table(A1=(OUTRIDERS, (5, 8)), B1=(OGRES, (5, 4)), B2=(OGRES, (0, 0)))
    assert {(o.tactic, o.path[-1][1], o.shoots) for o in orders(table)} == {(Deed.MOVE, 6, True)}


def test_lancers_charge():
    assert tactics(Table(A1=(KNIGHTS, (5, 8)), B1=(GUARD, (5, 6)))) == {Deed.CHARGE}


def test_others_charge_only_when_the_extra_damage_tells():
    for foe, tactic in ((FOOTMEN, Deed.CHARGE), (LONGBOWS, Deed.MOVE)):
        assert tactics(Table(A1=(GUARD, (5, 8)), B1=(foe, (5, 6)))) == {tactic}


def test_its_blows_fall_on_one_enemy():
    table = Table(
        A1=(LONGBOWS, (5, 8)), A2=(LONGBOWS, (6, 8)), B1=(FOOTMEN, (5, 6)), B2=(FOOTMEN, (6, 6))
    )
    table.act("A1", "set", target="B2", shoots=True)
    assert {order.target for order in orders(table)} == {22}


def test_it_prefers_a_wounded_enemy_even_when_it_cannot_break_it():
    table = Table(A1=(GUARD, (5, 5)), B1=(GUARD, (5, 4)), B2=(GUARD, (6, 4)))
    table["B2"].hp = 4
    assert {order.target for order in orders(table)} == {22}


def test_it_does_not_start_the_exchange_that_routs_both_sides():
    table = Table(A1=(GNOLLS, (5, 8)), B1=(GNOLLS, (5, 6)), ratings={"A": 0, "B": 0})
    assert tactics(table) == {Deed.SET}


@pytest.mark.parametrize(
    ("foe", "attackers"),
    [(GUARD, {BALANCED, RECKLESS}), (replace(GUARD, damage=5), {RECKLESS}), (KNIGHTS, set())],
)
def test_the_bolder_the_temperament_the_worse_the_fight_that_it_starts(foe, attackers):
    table = Table(A1=(GUARD, (5, 8)), B1=(foe, (5, 6)))
    assert {t for t in Temperament if tactics(table, t) != {Deed.SET}} == attackers


def test_the_cautious_turn_aside_for_cover_and_the_reckless_do_not():
    table = Table(A1=(FOOTMEN, (5, 8)), B1=(FOOTMEN, (5, 3)), terrain={(4, 7): "entrenchment"})
    assert orders(table, CAUTIOUS) == {Act(11, Deed.MOVE, ((4, 7),))}
    assert orders(table, RECKLESS) == {Act(11, Deed.MOVE, ((5, 7),))}


def test_only_the_reckless_stay_in_a_hopeless_fight():
    table = Table(A1=(GUARD, (5, 5)), B1=(replace(OGRES, dr=3), (5, 4)))
    stays = {t for t in Temperament if any(order.target for order in orders(table, t, "A1"))}
    assert stays == {RECKLESS}


@pytest.mark.parametrize(("defender", "comes_out"), [(1, False), (None, True)])
def test_a_defender_never_tires_of_its_cover(defender, comes_out):
    table = Table(
        A1=(FOOTMEN, (5, 8)), B1=(FOOTMEN, (5, 2)), terrain={(5, 8): "ruins"}, defender=defender
    )
    table.end_turn(4)
    assert (tactics(table) == {Deed.MOVE}) == comes_out


def test_asked_about_one_unit_it_orders_that_unit_or_says_why_not():
    table = Table(
        A1=(KNIGHTS, (5, 4)), A2=(FOOTMEN, (0, 9)), B1=(GUARD, (5, 2)), terrain={(0, 9): "ruins"}
    )
    assert orders(table, unit="A2") == {Act(12, Deed.FORTIFY)}
    table.act("A2", "fortify")
    for unit, why in (("A2", "had its go"), ("B1", "turn of A"), ("C1", "no such unit")):
        with refused(why):
            orders(table, unit=unit)
    table.end_turn(2)
    with refused("The bot would leave A2 as it is."):
        orders(table, unit="A2")


def states_of_a_battle(rng):
    state, temperament = random_battle(rng), rng.choice(list(Temperament))
    while not state.result:
        yield state
        battle.play(state, battle.choose(state, rng, temperament), RandomDice(rng))


@battles(10)
def test_its_order_depends_only_on_the_stored_state_and_the_seed(rng):
    for state in states_of_a_battle(rng):
        stored = msgspec.json.encode(state)
        reloaded = msgspec.json.decode(stored, type=battle.STATE)
        assert battle.choose(state, Random(1)) == battle.choose(reloaded, Random(1))
        assert msgspec.json.encode(state) == stored


@battles(15)
def test_the_quick_searches_agree_with_the_full_ones(rng):
    for state in states_of_a_battle(rng):
        if state.phase is Phase.APPROACH:
            assert not any(can_attack(state, unit) for unit in state.units)
        for unit in state.controlled(state.acting)[:2]:
            ends = {way.end for way in routes(state, unit, Deed.CHARGE).values() if way.entered}
            found = ways_in(state, unit, unit.stats.move + 1, state.opponents(unit.side))
            assert set(found) == {end for end in ends if in_contact(state, unit.side, end)}
