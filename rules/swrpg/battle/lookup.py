"""Find what an order names, or refuse the order."""

from rules.board import Square
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder
from rules.swrpg.battle.state import ACTIVE, State, Unit


def find_active(state: State, unit: int) -> Unit:
    found = find_unit(state, unit)
    if found.status is not ACTIVE:
        raise IllegalOrder(f"{found.name} left the battle earlier.")
    return found


def find_cell(state: State, square: Square) -> int:
    if state.board is None or not state.board.holds(square):
        raise IllegalOrder("That square is not on the map.")
    return state.board.index(square)
