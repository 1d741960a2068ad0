"""Flat-topped hexes, counted from 0 at the top left. Every second column sits half a hex lower."""

from functools import cache
from math import atan2, degrees, sqrt

from rules.board import Square

FACINGS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),  # From a high column.
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),  # From a low one.
)


def neighbour(square: Square, facing: int) -> Square:
    """The hex straight ahead, which may be off the board."""
    x, y = square
    east, south = _STEPS[x & 1][facing % 6]
    return x + east, y + south


def neighbours(square: Square) -> list[Square]:
    """All six, in the order of `FACINGS`."""
    x, y = square
    return [(x + east, y + south) for east, south in _STEPS[x & 1]]


def distance(start: Square, end: Square) -> int:
    columns, half_rows = offset(start, end)
    columns = abs(columns)
    return max(columns, (columns + abs(half_rows)) // 2)


def bearing(start: Square, end: Square) -> int:
    """Whole degrees clockwise from north."""
    return _bearing(*offset(start, end))


def facing_towards(start: Square, end: Square) -> int:
    """The facing that points most nearly at a hex."""
    return (bearing(start, end) + 30) // 60 % 6


def offset(start: Square, end: Square) -> tuple[int, int]:
    """Columns east and half rows south, which are the same wherever on the board the two lie."""
    return end[0] - start[0], 2 * (end[1] - start[1]) + (end[0] & 1) - (start[0] & 1)


def centre(square: Square) -> tuple[float, float]:
    """Where a hex lies, in lengths of one side from the middle of the first."""
    x, y = square
    return 1.5 * x, sqrt(3) * (y + (x & 1) / 2)


@cache
def _bearing(columns: int, half_rows: int) -> int:
    return round(degrees(atan2(sqrt(3) * columns, -half_rows))) % 360
