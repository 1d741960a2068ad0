"""B23: a crippled 'Mech makes for its home edge, and one that cannot is abandoned."""

from collections.abc import Callable, Sequence

from rules.battletech.battle import combat, movement, scenarios
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.events.deeds import Crippled, Departed
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import Mode, Status, Unit
from rules.battletech.ground import NO_ROUTE, STANDING, costs_to, reach
from rules.battletech.tables import FATAL_GYRO_HITS, HARDEST
from rules.working import total


def allowed_ends(state: State, unit: Unit) -> Callable[[int], bool]:
    """Whether a unit may end its move in a cell. Leaving the map is always allowed."""
    if state.board is None or unit.prone or not scenarios.is_withdrawing(state, unit):
        return _anywhere
    ground, costs = state.ground, _costs(state, unit, scenarios.home_edge(state, unit.side))
    modes = [mode for mode in movement.ON_FOOT if not movement.why_not_mode(state, unit, mode)]
    here, mover = costs[unit.cell], movement.mover(state, unit)
    if here == 0 and any(movement.exits(state, unit, mode) for mode in modes):
        return _nowhere
    ends = (move.cell for mode in modes for move in reach(ground, mover, mode))
    if any(costs[cell] < here and ground.depth[cell] < STANDING for cell in ends):
        return lambda cell: costs[cell] < here
    return _anywhere


def _anywhere(cell: int) -> bool:
    return True


def _nowhere(cell: int) -> bool:
    return False


def _costs(state: State, unit: Unit, edge: str) -> Sequence[int]:
    return costs_to(state.ground, state.ground.edges[edge], vehicle=unit.sheet.vehicle)


def duty(state: State, unit: Unit) -> str:
    edge, why = scenarios.home_edge(state, unit.side), combat.why_crippled(unit)
    return f"{unit.name} is crippled by {why}, so it must make for the {edge} edge and leave."


def why_not_end(state: State, unit: Unit, cell: int) -> str:
    """The tables have their own, stricter way home (A3)."""
    if state.army[unit.army].by_tables or allowed_ends(state, unit)(cell):
        return ""
    return duty(state, unit)


def check_crippled(referee: Referee) -> None:
    """The end phase's check."""
    state = referee.state
    for unit in state.units:
        if unit.status is not ACTIVE:
            continue
        if unit.sheet.vehicle and _is_cut_off(state, unit):
            referee.record(Departed(unit.id, Status.DESTROYED, "it had no way through"))
        if not scenarios.is_withdrawing(state, unit):
            continue
        if _is_stranded(unit):
            why = f"it was crippled by {combat.why_crippled(unit)}, and could not move"
            referee.record(Departed(unit.id, Status.ABANDONED, why))
        elif unit.id not in state.recalled:
            edge = scenarios.home_edge(state, unit.side)
            referee.record(Crippled(unit.id, combat.why_crippled(unit), edge))


def _is_stranded(unit: Unit) -> bool:
    """By its damage, since heat and unconsciousness pass."""
    fit = fitness(unit)
    if unit.prone:
        hopeless = total(combat.piloting_terms(unit)) > HARDEST
        return not fit.walk or fit.gyro_hits >= FATAL_GYRO_HITS or hopeless
    return not (fit.walk or movement.allowance(unit, Mode.JUMP))


def _is_cut_off(state: State, unit: Unit) -> bool:
    edge = scenarios.goal_edge(state, unit)
    return bool(state.board and edge and _costs(state, unit, edge)[unit.cell] == NO_ROUTE)
