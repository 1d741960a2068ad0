"""The hexes that a line from centre to centre crosses, in whole numbers and so without doubt.

Squeezed by half a side across and half a row down, a hex's centre is at (3 * column, half row)
and its corners are (±2, 0) and (±1, ±1) from there. Straight lines stay straight.
"""

from functools import lru_cache

from rules.hexes import distance

_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))

# A crossed hex: cells on from the line's start, and whether it is next to the start and the end.
Crossing = tuple[int, bool, bool]
Trace = tuple[Crossing, ...]


@lru_cache(maxsize=20_000)
def traces(width: int, low_column: int, east: int, south: int) -> tuple[Trace, ...]:
    """One trace, or two for a line along hex edges: one nudged each way. Ends are left out."""
    start, end = (low_column, 0), (low_column + east, south)
    nudged = []
    for side in _crossed(east, 2 * south + (end[0] & 1) - low_column):
        squares = [(low_column + x, (low_column + half_rows) // 2) for x, half_rows in side]
        nudged.append(
            tuple(
                (
                    y * width + x - low_column,
                    distance(start, (x, y)) == 1,
                    distance(end, (x, y)) == 1,
                )
                for x, y in squares
            )
        )
    return tuple(dict.fromkeys(nudged))


def _crossed(columns: int, half_rows: int) -> list[list[tuple[int, int]]]:
    """Offsets in order along the line, nudged one way and then the other."""
    across = 3 * columns
    corners = [across * y - half_rows * x for x, y in _CORNERS]
    half_width = max(corners)
    along_edges = corners.count(half_width) == 2  # Otherwise it only touches a corner.
    length = 3 * columns**2 + half_rows**2
    near = []
    for x in range(min(0, columns), max(0, columns) + 1):
        for y in range(min(0, half_rows) - 1, max(0, half_rows) + 2):
            aside = across * y - half_rows * 3 * x
            if (x + y) % 2 == 0 and abs(aside) <= half_width:
                onward = 3 * columns * x + half_rows * y
                if 0 < onward < length:
                    near.append((onward, aside, x, y))
    near.sort()
    return [
        [
            (x, y)
            for _, aside, x, y in near
            if abs(aside) < half_width or (along_edges and aside == edge)
        ]
        for edge in (half_width, -half_width)
    ]
