"""Find what an order names, or refuse the order."""

from rules.board import Square
from rules.engine.forces import find_unit
from rules.engine.ground import cell_on
from rules.engine.play import IllegalOrder
from rules.tome.battle.state import NOWHERE, Character, State, Unit


def find_unit_on_board(state: State, unit: int) -> Unit:
    found = find_unit(state, unit)
    if found.cell == NOWHERE:
        raise IllegalOrder(f"{found.name} left the field earlier.")
    return found


def find_hero(state: State, hero: int) -> Character:
    found = state.character.get(hero)
    if found is None or state.cell_of(found) == NOWHERE:
        raise IllegalOrder("There is no such hero on the field.")
    return found


def find_cell(state: State, square: Square) -> int:
    return cell_on(state.board, square)
