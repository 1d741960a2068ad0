"""The geometry of a square grid. A cell is a square's index in its board, row by row."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache

from rules.board import Square

_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SMALL = 400  # Squares.


class Grid:
    """Tables for one size of board. Get it from `grid_of`, which builds each only once."""

    def __init__(self, width: int, height: int, diagonals: bool) -> None:
        self.width, self.height, self._diagonals = width, height, diagonals
        self.squares: list[Square] = [(x, y) for y in range(height) for x in range(width)]
        # Straight steps come first, so that searches prefer paths that look direct.
        steps = _SIDES + _CORNERS if diagonals else _SIDES
        self.neighbours = [
            tuple(
                (y + dy) * width + x + dx
                for dx, dy in steps
                if 0 <= x + dx < width and 0 <= y + dy < height
            )
            for x, y in self.squares
        ]
        across = [abs(dx) for dx in range(1 - width, width)]
        self._rows = [
            array("H", [max(dx, dy) if diagonals else dx + dy for dx in across])
            for dy in range(height)
        ]
        self.distances = lru_cache(maxsize=1024)(self._distances)

    def _distances(self, cell: int) -> Sequence[int]:
        """The number of steps from this cell to each cell."""
        x, y = self.squares[cell]
        first = self.width - 1 - x
        distances = array("H")
        for row in range(self.height):
            distances += self._rows[abs(row - y)][first : first + self.width]
        # A tuple is quicker to read, but takes four times the memory.
        return tuple(distances) if len(distances) <= _SMALL else distances

    def nearest_edge(self, cell: int) -> tuple[int, int]:
        """The steps to the edge, and the first of the edge cells that are that near."""
        x, y = self.squares[cell]
        right, bottom = self.width - 1, self.height - 1
        steps = min(x, y, right - x, bottom - y)
        drift = steps if self._diagonals else 0
        if y == steps:
            return steps, x - drift
        if steps in (x, right - x):
            return steps, (y - drift) * self.width + (0 if x == steps else right)
        return steps, bottom * self.width + x - drift

    def between(self, start: int, end: int) -> list[int]:
        """The cells whose interior a line from centre to centre crosses, without its two ends."""
        (x, y), (end_x, end_y) = self.squares[start], self.squares[end]
        return [(y + dy) * self.width + x + dx for dx, dy in _crossed(end_x - x, end_y - y)]


@lru_cache(maxsize=16)
def grid_of(width: int, height: int, *, diagonals: bool = True) -> Grid:
    return Grid(width, height, diagonals)


@cache
def _crossed(dx: int, dy: int) -> tuple[Square, ...]:
    x = y = 0
    crossed = []
    while (x, y) != (abs(dx), abs(dy)):
        # Which border the line meets next, in whole numbers. Both at once is a corner.
        lead = (2 * x + 1) * abs(dy) - (2 * y + 1) * abs(dx)
        x += lead <= 0
        y += lead >= 0
        crossed.append((x if dx > 0 else -x, y if dy > 0 else -y))
    return tuple(crossed[:-1])
