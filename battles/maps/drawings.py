"""A board as the editor sends it and the database keeps it."""

from string import ascii_uppercase

import msgspec

from rules.board import Board, MapSheet
from rules.engine.interface import BattleRules
from rules.engine.limits import HIGHEST_FIGURE, check_board_size
from rules.land import SHORTEST_SIDE
from rules.refusal import Refusal

HEIGHTS = range(-9, 10)
MIDDLING_SIZE = (16, 12)
LONGEST_DRAWING = 500_000  # In characters. The largest board needs less than half of it.


def heights_of(rules: BattleRules[object]) -> range:
    """A system whose own maps are all level has no use for height."""
    return HEIGHTS if any(any(each.board.heights) for each in rules.MAPS) else range(1)


def usual_size(rules: BattleRules[object]) -> tuple[int, int]:
    """The size of a system's own maps, if they are all one size."""
    sizes = {(each.board.width, each.board.height) for each in rules.MAPS}
    return sizes.pop() if len(sizes) == 1 else MIDDLING_SIZE


def has_hexes(rules: BattleRules[object]) -> bool:
    return any(each.board.hexes for each in rules.MAPS)


def blank_board(rules: BattleRules[object], width: int, height: int) -> Board:
    """Level ground of the system's first terrain."""
    cells = width * height
    return Board(width, height, (rules.TERRAIN[0].key,) * cells, (0,) * cells, has_hexes(rules))


def write_drawing(board: Board) -> str:
    return msgspec.json.encode(board).decode()


def read_drawing(drawing: str) -> Board:
    if len(drawing) > LONGEST_DRAWING:
        raise Refusal(f"The drawing is too large: over {LONGEST_DRAWING:,} characters.")
    try:
        return msgspec.json.decode(drawing, type=Board)
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("The drawing arrived damaged, so it was not saved.") from None


def check_board(rules: BattleRules[object], board: Board) -> None:
    check_board_size(board.width, board.height)
    if board.hexes != has_hexes(rules):
        raise Refusal(f"These rules are not played on {board.cells_word}.")
    if min(board.width, board.height) < SHORTEST_SIDE:
        raise Refusal(f"A map is at least {SHORTEST_SIDE} by {SHORTEST_SIDE} {board.cells_word}.")
    if not len(board.terrain) == len(board.heights) == board.width * board.height:
        raise Refusal(f"The drawing does not fill a map of {board.width} by {board.height}.")
    if unknown := set(board.terrain) - {terrain.key for terrain in rules.TERRAIN}:
        raise Refusal(f"These rules have no terrain called “{min(unknown)[:40]}”.")
    if any(board.heights) and not any(heights_of(rules)):
        raise Refusal("These rules have no heights, so every square must be level.")
    if not set(board.heights) <= set(HEIGHTS):
        raise Refusal(f"A {board.cell_word}'s height is from {HEIGHTS[0]} to {HEIGHTS[-1]}.")
    _check_features(board)
    if not all(_fits(sheet, board) for sheet in board.sheets):
        raise Refusal("Each sheet of a map needs a capital letter, and must lie on the map.")
    if len({sheet.label for sheet in board.sheets}) < len(board.sheets):
        raise Refusal("Two sheets of the map have the same letter.")
    if len(write_drawing(board)) > LONGEST_DRAWING:
        raise Refusal("The map has too many features to be kept.")


def _check_features(board: Board) -> None:
    for feature in board.features:
        if feature.cell not in range(len(board.terrain)):
            raise Refusal("The drawing has a feature that is off the map.")
        if not 0 <= feature.amount <= HIGHEST_FIGURE:
            where = board.name_of(board.square(feature.cell))
            raise Refusal(f"A figure of {where} is not from 0 to {HIGHEST_FIGURE}.")


def _fits(sheet: MapSheet, board: Board) -> bool:
    last = sheet.corner[0] + sheet.width - 1, sheet.corner[1] + sheet.height - 1
    lettered = sheet.label in set(ascii_uppercase)
    return lettered and sheet.holds(last) and board.holds(sheet.corner) and board.holds(last)
