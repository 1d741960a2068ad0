"""Where the units stand, and which way they face, before the first turn."""

from collections.abc import Iterable, Sequence

from rules.battletech.battle import scenarios
from rules.battletech.battle.events.course import Deployed
from rules.battletech.battle.lookup import find_active, find_cell, find_facing
from rules.battletech.battle.orders import Place
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import Unit
from rules.engine.play import refuse


def is_placeable(state: State, unit: Unit) -> bool:
    return state.phase is Phase.DEPLOYMENT and unit.status is ACTIVE and state.board is not None


def why_not_placed(state: State, unit: Unit, cell: int) -> str:
    """The GM may place a unit outside its scenario's zone, but only where it could stand."""
    ground, occupant = state.ground, state.occupant(cell)
    if not ground.enterable[cell]:
        return "Nothing can stand in that hex."
    if occupant and occupant.id != unit.id:
        return f"{occupant.name} is already in that hex."
    if unit.sheet.vehicle and (ground.depth[cell] or ground.woods[cell] > 1):
        return f"{unit.name} cannot enter water or heavy woods."
    return ""


def zone_warning(state: State, unit: Unit, cell: int) -> str:
    if cell in scenarios.deployment_zone(state, unit):
        return ""
    return "That is outside its deployment zone."


def placing(state: State, order: Place) -> Deployed:
    unit, cell = find_active(state, order.unit), find_cell(state, order.square)
    refuse(why_not_placed(state, unit, cell))
    return _deployed(state, [scenarios.Place(unit.id, cell, find_facing(order.facing))])


def deployment(state: State, units: Sequence[Unit]) -> Deployed:
    """The scenario's own places for these units, around those that stay."""
    return _deployed(state, scenarios.default_places(state, units))


def facing_the_enemy(state: State, unit: Unit, cell: int) -> int:
    """Toward the nearest enemy from this cell, or as it faces now if there is none."""
    ground = state.ground
    cells = [enemy.cell for enemy in state.opponents(unit.side) if enemy.cell != cell]
    if not cells:
        return unit.facing
    return ground.facing_towards(cell, min(cells, key=lambda other: ground.distance(cell, other)))


def _deployed(state: State, places: Iterable[scenarios.Place]) -> Deployed:
    depth = state.ground.depth
    return Deployed(tuple((unit, cell, facing, depth[cell]) for unit, cell, facing in places))
