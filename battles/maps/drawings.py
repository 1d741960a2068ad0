"""A board as the editor sends it and the database keeps it."""

import msgspec

from rules.board import Board
from rules.engine.interface import BattleRules
from rules.engine.limits import check_board_size
from rules.refusal import Refusal

SHORTEST_SIDE = 6  # Two armies need this much room to deploy apart.
HEIGHTS = range(-9, 10)
LONGEST_DRAWING = 500_000  # In characters. The largest board needs less than half of it.


def blank_board(rules: BattleRules[object], width: int, height: int) -> Board:
    """Level ground of the system's first terrain."""
    return Board(width, height, (rules.TERRAIN[0].key,) * width * height, (0,) * width * height)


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
    if min(board.width, board.height) < SHORTEST_SIDE:
        raise Refusal(f"A map is at least {SHORTEST_SIDE} by {SHORTEST_SIDE} squares.")
    if not len(board.terrain) == len(board.heights) == board.width * board.height:
        raise Refusal(f"The drawing does not fill a map of {board.width} by {board.height}.")
    if unknown := set(board.terrain) - {terrain.key for terrain in rules.TERRAIN}:
        raise Refusal(f"These rules have no terrain called “{min(unknown)[:40]}”.")
    if not set(board.heights) <= set(HEIGHTS):
        raise Refusal(f"A square's height is from {HEIGHTS[0]} to {HEIGHTS[-1]}.")
