"""Find what an order names, or refuse the order."""

from rules.board import Square
from rules.engine.play import IllegalOrder
from rules.swrpg.battle.state import ACTIVE, Army, State, Unit
from rules.words import listed


def find_unit(state: State, unit: int) -> Unit:
    found = state.unit.get(unit)
    if found is None:
        raise IllegalOrder("There is no such unit in this battle.")
    return found


def find_reserve(state: State, unit: int) -> Unit | None:
    return next((reserve for reserve in state.reserves if reserve.id == unit), None)


def find_active(state: State, unit: int) -> Unit:
    found = find_unit(state, unit)
    if found.status is not ACTIVE:
        raise IllegalOrder(f"{found.name} left the battle earlier.")
    return found


def find_army(state: State, army: int) -> Army:
    if army not in state.army:
        raise IllegalOrder("There is no such army in this battle.")
    return state.army[army]


def find_cell(state: State, square: Square) -> int:
    if state.board is None or not state.board.holds(square):
        raise IllegalOrder("That square is not on the map.")
    return state.board.index(square)


def side_name(state: State, side: int) -> str:
    return listed(army.name for army in state.armies if army.side == side)
