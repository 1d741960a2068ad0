"""How big a battle can be."""

from rules.engine.setup import Setup
from rules.refusal import Refusal

LONGEST_SIDE = 100  # Of a board, in squares.
MOST_UNITS = 500
MOST_ARMIES = 20
HIGHEST_FIGURE = 9999  # That the GM can give a unit.


def check_board_size(width: int, height: int, cells: str = "squares") -> None:
    if max(width, height) > LONGEST_SIDE:
        raise Refusal(f"A board is at most {LONGEST_SIDE} by {LONGEST_SIDE} {cells}.")


def check_unit_count(count: int) -> None:
    if count > MOST_UNITS:
        raise Refusal(f"A battle holds at most {MOST_UNITS} units, and this would have {count:,}.")


def check_army_count(count: int, armies: str = "armies") -> None:
    if count > MOST_ARMIES:
        raise Refusal(f"A battle holds at most {MOST_ARMIES} {armies}.")


def check_size(setup: Setup) -> None:
    if setup.board:
        check_board_size(setup.board.width, setup.board.height, setup.board.cells_word)
    check_army_count(len(setup.armies))
    check_unit_count(sum(len(army.units) for army in setup.armies))
