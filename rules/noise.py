"""Smooth randomness, from which woods, hills and marshes take their shapes."""

from collections import defaultdict
from collections.abc import Callable
from random import Random

from rules.board import Square


def noise(width: int, height: int, grain: float, rng: Random) -> dict[Square, float]:
    """Blotches about `grain` squares across, as each square's rank from 0 to just under 1.

    Ranks are even, so the squares above 0.8 are a fifth of any map.
    """
    broad, fine = _swell(grain, rng), _swell(grain / 2.3, rng)
    squares = [(x, y) for y in range(height) for x in range(width)]
    squares.sort(key=lambda square: broad(*square) + 0.4 * fine(*square))
    return {square: place / len(squares) for place, square in enumerate(squares)}


def _swell(grain: float, rng: Random) -> Callable[[int, int], float]:
    """Eases between random values on a lattice, which is tilted so that its rows do not show."""
    lattice: dict[tuple[float, float], float] = defaultdict(rng.random)
    east, south = rng.random(), rng.random()

    def at(x: int, y: int) -> float:
        column, across = divmod((0.8 * x + 0.6 * y) / grain + east, 1)
        row, down = divmod((0.8 * y - 0.6 * x) / grain + south, 1)
        above = _ease(lattice[column, row], lattice[column + 1, row], across)
        below = _ease(lattice[column, row + 1], lattice[column + 1, row + 1], across)
        return _ease(above, below, down)

    return at


def _ease(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)
