"""What the bot does in positions that have one sensible order."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.skirmishes import PLAIN, opening
from rules.dice import RandomDice
from rules.engine.play import IllegalOrder, Temperament
from rules.swrpg import battle
from rules.swrpg.battle.bot import choose
from rules.swrpg.battle.orders import Attack, Move, Rally, Spend, Twist, Use, Withdraw
from rules.swrpg.battle.state import NOWHERE, Go, Phase
from rules.swrpg.effects import Activation, Duration, Effect, Hook, Talent
from rules.swrpg.maps import drawn
from rules.swrpg.stats import Knack

OPEN = drawn(". . . . . . . . . .\n" * 8)
TANK = PLAIN | {"kind": "vehicle", "armor": 3}


def position(ours, theirs, board=OPEN, objectives=()):
    """The south is to act. Each side is a dict of designs by square, with ids from 100 or 200."""
    state = opening(list(ours.values()), list(theirs.values()), board)
    for unit in state.units:
        state.put(unit, NOWHERE)
    for unit, square in zip(state.units, [*ours, *theirs], strict=True):
        state.put(unit, board.index(square))
    state.phase, state.round, state.first, state.acting = Phase.TURNS, 1, 1, 1
    state.objectives = objectives
    return state


def turn_of(state, unit=100, temperament=Temperament.BALANCED):
    """Play one unit's whole turn, and give its orders."""
    rng, given = Random(1), []
    while not (state.unit[unit].acted or state.result):
        given.append(choose(state, rng, temperament, unit))
        battle.play(state, given[-1], RandomDice(rng))
    return given


def square_of(state, unit=100):
    return state.board.square(state.unit[unit].cell)


def invent(state, *effects):
    talent, unit = Talent(key="own", name="Our own", effects=effects), state.unit[100]
    state.refit(unit, replace(unit.stats, talents=(Knack(talent),)))


def test_it_shoots_from_cover():
    board = replace(OPEN, terrain=("open",) * 53 + ("urban",) + ("open",) * 26)
    state = position({(4, 6): PLAIN}, {(4, 2): PLAIN}, board)
    assert Attack(100, 200) in turn_of(state, temperament=Temperament.CAUTIOUS)
    assert square_of(state) == (3, 5)


def test_it_fires_on_the_enemy_that_is_nearly_finished():
    state = position({(4, 5): PLAIN}, {(3, 2): PLAIN, (5, 2): PLAIN})
    state.unit[201].losses = 9
    assert Attack(100, 201) in turn_of(state)


def test_it_closes_from_the_flank():
    state = position({(4, 5): PLAIN, (3, 3): PLAIN}, {(4, 3): PLAIN})
    assert turn_of(state)[0] in {Move(100, square) for square in [(5, 3), (5, 4)]}


def test_it_rallies_when_shaken():
    state = position({(4, 7): PLAIN}, {(4, 2): PLAIN})
    state.unit[100].morale = 2
    assert Rally(100) in turn_of(state)


@pytest.mark.parametrize(("temperament", "leaves"), [("cautious", True), ("reckless", False)])
def test_a_spent_unit_withdraws_unless_it_is_reckless(temperament, leaves):
    state = position({(4, 6): PLAIN, (0, 6): PLAIN}, {(4, 2): PLAIN})
    state.unit[100].losses = 11
    assert (Withdraw(100) in turn_of(state, 100, Temperament(temperament))) == leaves


def test_the_last_unit_does_not_withdraw():
    state = position({(4, 7): PLAIN}, {(4, 2): PLAIN})
    state.unit[100].losses = 12
    assert Withdraw(100) not in turn_of(state, temperament=Temperament.CAUTIOUS)


def test_infantry_runs_for_an_objective():
    state = position({(4, 7): PLAIN}, {(9, 0): PLAIN}, objectives=((0, 4),))
    turn_of(state)
    assert square_of(state) == (0, 4)


def test_a_carrier_sets_infantry_down_on_a_distant_objective():
    ours = {(7, 7): TANK | {"apc": True}, (8, 7): PLAIN}
    state = position(ours, {(9, 0): PLAIN}, objectives=((0, 4),))
    turn_of(state, choose(state, Random(1)).unit)
    assert square_of(state, 101) == (0, 4)


def test_it_digs_in_on_an_objective():
    state = position({(4, 4): PLAIN | {"dig_in": True}}, {(4, 1): PLAIN}, objectives=((4, 4),))
    assert {Use(100, "maneuver:dig_in"), Attack(100, 200)} <= set(turn_of(state))


def test_it_fortifies_the_infantry_around_it():
    engineers = {"size": 2, "quality": 2, "armament": 1, "fortify": True}
    ours = {(4, 6): engineers, (3, 6): PLAIN, (5, 6): PLAIN}
    state = position(ours, {(4, 1): PLAIN}, objectives=((4, 6),))
    assert Use(100, "action:fortify") in turn_of(state)


@pytest.mark.parametrize(("target", "used"), [(TANK, True), (PLAIN, False)])
def test_it_readies_a_launcher_only_against_armor(target, used):
    state = position({(4, 4): PLAIN | {"at_launcher": 3}}, {(4, 2): target})
    assert (turn_of(state)[0] == Use(100, "maneuver:at_launcher")) == used


def test_a_fast_unit_moves_three_times():
    state = position({(0, 7): PLAIN | {"fast": True}}, {(9, 0): PLAIN}, objectives=((6, 7),))
    turn_of(state)
    assert square_of(state) == (6, 7)


def test_it_breaks_through_to_an_objective():
    ours = {(4, 4): PLAIN | {"breakthrough": True}}
    state = position(ours, {(4, 3): PLAIN}, objectives=((4, 2),))
    state.go = Go(100, deeds=0, action=False, hit=True)
    assert choose(state, Random(1)) == Move(100, (4, 2))


@pytest.mark.parametrize(("amount", "used"), [(3, True), (-3, False)])
def test_an_invented_talent_is_used_if_it_helps(amount, used):
    state = position({(4, 4): PLAIN}, {(4, 2): PLAIN})
    timing = {"activation": Activation.MANEUVER, "duration": Duration.UNTIL_NEXT_TURN}
    invent(state, Effect(hook=Hook.BOOSTS, amount=amount, **timing))
    assert (Use(100, "maneuver:own") in turn_of(state)) == used


@pytest.mark.parametrize(("target", "tag"), [(PLAIN, "chemical"), (PLAIN | {"droid": True}, "")])
def test_it_uses_gas_except_on_droids(target, tag):
    state = position({(4, 4): PLAIN}, {(4, 2): target})
    gas = Effect(hook=Hook.HIT_LOSSES, amount=2, tag="chemical")
    invent(state, Effect(hook=Hook.ATTACK_TAG, tag="chemical"), gas)
    assert Attack(100, 200, tag) in turn_of(state)


def rolled(target, **symbols):
    state = position({(4, 4): PLAIN}, {(4, 2): target})
    battle.play(state, Attack(100, 200), RandomDice(Random(1)))
    state.roll = replace(state.roll, **{"successes": 0, "advantage": 0} | symbols)
    return state


def test_it_spends_symbols_to_break_a_wavering_target():
    state = rolled(PLAIN, advantage=2, triumphs=1)
    state.unit[100].morale, state.unit[200].morale = 5, 2
    assert choose(state, Random(1)) == Spend(restore=0, triumphs=(Twist.MORALE,))


def test_advantage_against_a_droid_buys_an_ally_a_boost():
    assert choose(rolled(PLAIN | {"droid": True}, advantage=2), Random(1)) == Spend(boosts=1)


def test_it_takes_a_setback_rather_than_break():
    state = rolled(PLAIN, advantage=-2)
    state.unit[100].morale = 2
    assert choose(state, Random(1)) == Spend(setbacks=1)


def test_it_has_no_order_for_a_unit_that_cannot_act():
    with pytest.raises(IllegalOrder, match="other side's turn"):
        choose(position({(4, 4): PLAIN}, {(4, 2): PLAIN}), Random(1), unit=200)
