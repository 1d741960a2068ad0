"""The heat phase (G20)."""

from rules.battletech import tables
from rules.battletech.battle.combat.capability import shots_in
from rules.battletech.battle.combat.events.strain import (
    AmmunitionTested,
    HeatSettled,
    ReactorTested,
)
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.hits import explode_bin
from rules.battletech.battle.combat.piloting import end_phase, owe_roll
from rules.battletech.battle.combat.pilots import wound
from rules.battletech.battle.combat.rolls import attempt, passed
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.unit import Mode, Movement, Status, Unit
from rules.battletech.tables import step
from rules.working import Term, total

_MOVING = {Mode.STAND: "standing", Mode.WALK: "walking", Mode.RUN: "running", Mode.JUMP: "jumping"}


def movement_heat(movement: Movement) -> int:
    heat = tables.MOVEMENT_HEAT[movement.mode]
    return max(heat, movement.hexes) if movement.mode is Mode.JUMP else heat


def cooling(unit: Unit) -> int:
    """What its working sinks shed in a turn, where it stands."""
    fit, each = fitness(unit), 1 + unit.sheet.double_sinks
    under_water = 0
    if unit.wading:
        under_water = fit.sinks if unit.prone or unit.wading > 1 else fit.leg_sinks
    return fit.sinks * each + min(tables.MOST_WATER_COOLING, under_water * each)


def heat_terms(unit: Unit) -> tuple[Term, ...]:
    """The heat phase's sum as things stand. Heat never drops below 0, though the sum may."""
    changes = (
        (0 if unit.shut_down else movement_heat(unit.movement), _MOVING[unit.movement.mode]),
        (unit.tries_to_stand, "standing up"),
        (unit.weapon_heat, "weapons"),
        (0 if unit.shut_down else tables.ENGINE_HEAT * fitness(unit).engine_hits, "engine hits"),
        (-cooling(unit), "heat sinks"),
    )
    return (Term(unit.heat, "before"), *[Term(amount, why) for amount, why in changes if amount])


def heat_phase(referee: Referee) -> None:
    """The whole phase for every unit, with the rolls that end it."""
    for unit in referee.state.units:
        if unit.status is not Status.ACTIVE:
            continue
        terms = () if unit.sheet.vehicle else heat_terms(unit)
        referee.record(HeatSettled(unit.id, terms, unit.heat, max(0, total(terms))))
        _test_reactor(referee, unit)
        _test_ammunition(referee, unit)
        wounds = step(tables.HEAT_WOUNDS, unit.heat)
        if wounds and unit.status is Status.ACTIVE and fitness(unit).life_support_hit:
            wound(referee, unit, wounds, "heat, with no life support")
    end_phase(referee)


def _test_reactor(referee: Referee, unit: Unit) -> None:
    number, was_down = step(tables.HEAT_SHUTDOWN, unit.heat), unit.shut_down
    if not (number or was_down):
        return
    roll = attempt(referee, unit, "restarting" if was_down else "avoiding shutdown", number)
    running = passed(roll, number)
    referee.record(ReactorTested(unit.id, number, roll, was_down, running))
    if not (running or was_down):
        owe_roll(referee, unit, tables.SHUTDOWN)


def _test_ammunition(referee: Referee, unit: Unit) -> None:
    number, bins = step(tables.HEAT_EXPLOSION, unit.heat), unit.sheet.bins
    if not number:
        return
    live = [index for index in fitness(unit).bins if bins[index].blast and shots_in(unit, index)]
    if not live:
        return
    roll = attempt(referee, unit, "avoiding an ammunition explosion", number)
    safe = passed(roll, number)
    referee.record(AmmunitionTested(unit.id, number, roll, safe))
    if not safe:
        worst = max(live, key=lambda index: (bins[index].blast, shots_in(unit, index)))
        explode_bin(referee, unit, worst, None)
