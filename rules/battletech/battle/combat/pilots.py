"""Wounds, consciousness and ejection (G21, B24), and the end of a unit (G17)."""

from rules.battletech.battle.combat.events.harm import PutOut
from rules.battletech.battle.combat.events.strain import (
    ConsciousnessRolled,
    PilotLost,
    PilotWounded,
    WakingRolled,
)
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.combat.rolls import attempt, passed
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Status, Unit
from rules.battletech.damage import Pilot
from rules.battletech.record_sheet import Location
from rules.battletech.tables import CONSCIOUSNESS, FATAL_ENGINE_HITS, FATAL_WOUNDS


def wound(referee: Referee, unit: Unit, wounds: int, cause: str) -> None:
    if unit.damage.pilot is not Pilot.ABOARD:
        return
    after = min(FATAL_WOUNDS, unit.damage.wounds + wounds)
    referee.record(PilotWounded(unit.id, cause, unit.damage.wounds, after))
    if after == FATAL_WOUNDS:
        lose_pilot(referee, unit, Pilot.DEAD, "died of wounds")


def lose_pilot(referee: Referee, unit: Unit, fate: Pilot, how: str) -> None:
    if unit.damage.pilot is Pilot.ABOARD:
        referee.record(PilotLost(unit.id, fate, how))
        put_out(referee, unit, "it has no pilot")


def put_out(referee: Referee, unit: Unit, why: str) -> None:
    if unit.status is Status.ACTIVE:
        referee.record(PutOut(unit.id, why))


def see_if_out(referee: Referee, unit: Unit) -> None:
    fit = fitness(unit)
    if unit.sheet.vehicle and fit.gone:
        put_out(referee, unit, "its hull is breached")
    elif Location.HD in fit.gone:
        put_out(referee, unit, "its head is destroyed")
        lose_pilot(referee, unit, Pilot.DEAD, "was killed")
    elif Location.CT in fit.gone:
        put_out(referee, unit, "its centre torso is destroyed")
    elif fit.engine_hits >= FATAL_ENGINE_HITS:
        put_out(referee, unit, "its engine is destroyed")


def is_wrecked(unit: Unit) -> bool:
    """Whether its marks alone keep it out of a battle."""
    fit = fitness(unit)
    vital = fit.gone if unit.sheet.vehicle else fit.gone & {Location.HD, Location.CT}
    dying = unit.damage.pilot is not Pilot.ABOARD or unit.damage.wounds >= FATAL_WOUNDS
    return bool(vital) or fit.engine_hits >= FATAL_ENGINE_HITS or dying


def ejects(state: State, unit: Unit) -> bool:
    """E16: always for a generated enemy, and by a house rule for the rest."""
    return state.army[unit.army].by_tables or state.house_rules.players_eject


def roll_consciousness(referee: Referee, unit: Unit) -> None:
    """Once for each new wound, until one fails."""
    while unit.fresh_wounds and unit.status is Status.ACTIVE and not unit.unconscious:
        wounds = unit.damage.wounds - unit.fresh_wounds + 1
        number = CONSCIOUSNESS[max(1, wounds)]
        roll = attempt(referee, unit, "staying conscious", number)
        referee.record(ConsciousnessRolled(unit.id, number, roll, passed(roll, number)))


def wake_pilots(referee: Referee) -> None:
    """The end phase's rolls, for those who passed out before this turn."""
    for unit in referee.state.units:
        if (
            unit.unconscious
            and unit.status is Status.ACTIVE
            and unit.knocked_out < referee.state.turn
        ):
            number = CONSCIOUSNESS.get(unit.damage.wounds, 0)
            roll = attempt(referee, unit, "waking up", number)
            referee.record(WakingRolled(unit.id, number, roll, passed(roll, number)))
