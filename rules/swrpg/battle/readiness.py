"""Whether a unit takes orders now, with a board or without, and how it would stand if it did."""

from rules.engine.forces import find_unit
from rules.engine.play import refuse
from rules.swrpg.battle import mass_combat, turns
from rules.swrpg.battle.events.course import TurnBegan
from rules.swrpg.battle.state import Go, Phase, State, Unit, clone


def why_idle(state: State, unit: Unit) -> str:
    if state.phase is Phase.MASS_COMBAT:
        return mass_combat.why_idle(state, unit)
    return turns.why_idle(state, unit)


def in_turn(state: State, unit: int) -> tuple[State, Unit, Go]:
    if state.phase is not Phase.MASS_COMBAT:
        return turns.in_turn(state, unit)
    refuse(why_idle(state, find_unit(state, unit)))
    if state.go is None or state.go.unit != unit:
        state = clone(state)
        TurnBegan(unit).apply(state)
    return state, state.unit[unit], Go(unit)
