"""How a target lies from a unit."""

from rules.battletech.battle.enemy.rankings import Mark
from rules.battletech.battle.lookup import cell_of
from rules.battletech.battle.sighting import height
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Target, Unit


def distance_to(state: State, unit: Unit, target: Target) -> int:
    return state.ground.distance(unit.cell, cell_of(state, target))


def facing_to(state: State, unit: Unit, target: Target | None) -> int:
    if target is None:
        return unit.facing
    return state.ground.facing_towards(unit.cell, cell_of(state, target))


def mark_of(state: State, target: Target) -> Mark:
    if target.unit is None:
        return Mark(target.cell)
    unit = state.unit[target.unit]
    return Mark(unit.cell, unit.facing, height(unit), unit.sheet.vehicle)
