"""Find what an order names, or refuse the order."""

from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import NOWHERE, Target, Unit
from rules.board import Square
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder


def find_active(state: State, unit: int) -> Unit:
    found = find_unit(state, unit)
    if found.status is not ACTIVE:
        raise IllegalOrder(f"{found.name} left the battle earlier.")
    return found


def find_enemy(state: State, attacker: Unit, unit: int) -> Unit:
    found = find_active(state, unit)
    if found.side == attacker.side:
        raise IllegalOrder(f"{found.name} is on the same side.")
    return found


def find_target(state: State, attacker: Unit, target: Target) -> Unit | None:
    """The enemy that it names, or None for a building that stands."""
    if target.unit is not None:
        return find_enemy(state, attacker, target.unit)
    if target.cell not in state.buildings:
        raise IllegalOrder("No building stands in that hex.")
    return None


def find_cell(state: State, square: Square) -> int:
    if state.board is None or not state.board.holds(square):
        raise IllegalOrder("That hex is not on the map.")
    return state.board.index(square)


def find_facing(facing: int) -> int:
    if not 0 <= facing < 6:
        raise IllegalOrder("A unit faces one of the six sides of its hex.")
    return facing


def cell_of(state: State, target: Target) -> int:
    return target.cell if target.unit is None else state.unit[target.unit].cell


def hex_name(state: State, cell: int) -> str:
    if state.board is None or cell == NOWHERE:
        return "the table"
    return state.board.name_of(state.board.square(cell))


def target_name(state: State, target: Target) -> str:
    if target.unit is None:
        if state.board is None:
            return "the building"
        return f"the building at {hex_name(state, target.cell)}"
    return state.unit[target.unit].name
