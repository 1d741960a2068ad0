"""Finding the platoons that stand near one another, in the order that the generator finds them.

The generator keeps the platoons in a quadtree and takes each one out as it visits it. So the ones
that a platoon can find are simply those later in the list, and no tree has to be built.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from rules.azgaar.cells import Reals
from rules.azgaar.raising.platoons import Indices

NOBODY = -1
QUADRANT_ORDERS = ((0, 1, 2, 3), (1, 0, 2, 3), (2, 1, 0, 3), (3, 1, 2, 0))
DEPTH = 31  # Whatever shares a square after this many halvings shares a point.


class Search:
    def __init__(self, x: Reals, y: Reals) -> None:
        self.x, self.y = x, y
        self.left, self.top = math.floor(x.min()), math.floor(y.min())
        self.side = 1 << int(max(x.max() - self.left, y.max() - self.top)).bit_length()
        # A path names the quadrant that a platoon is in at every depth, with two bits for each.
        self.column = ((x - self.left) * (2**DEPTH / self.side)).astype(np.int64)
        self.row = ((y - self.top) * (2**DEPTH / self.side)).astype(np.int64)
        self.path = _spread(self.row) << 1 | _spread(self.column)

    def nearest_later(self, reach: float) -> Indices:
        """For every platoon, the nearest later one that is closer than `reach`, or NOBODY."""
        nearest = self._last_on_same_point()
        lasts = np.flatnonzero(nearest == np.arange(len(nearest)))
        nearest[lasts] = NOBODY
        # On a dense map most find somebody close by, which spares them the wider search.
        for radius in (reach / 4, reach / 2, reach):
            seeker, found = self._closest_pairs(lasts[nearest[lasts] == NOBODY], lasts, radius)
            nearest[seeker] = found
            for tied in set(seeker[1:][seeker[1:] == seeker[:-1]].tolist()):
                start, end = np.searchsorted(seeker, (tied, tied + 1))
                nearest[tied] = next(self.in_order(tied, found[start:end]))
        return nearest

    def within(self, seeker: int, others: Indices, radius: float) -> Iterator[int]:
        """Those of `others` that are closer than `radius`, in search order."""
        x, y = self.x[seeker], self.y[seeker]
        close = (self.x[others] - x) ** 2 + (self.y[others] - y) ** 2 < radius * radius
        return self.in_order(seeker, others[close])

    def in_order(self, seeker: int, others: Indices) -> Iterator[int]:
        """Walk the squares depth first, and in each start with the quadrant towards the seeker."""
        # Sorted by path, the platoons of any square are one slice.
        others = others[self.path[others].argsort()]
        paths: list[int] = self.path[others].tolist()
        squares = [(0, len(paths))] if paths else []
        while squares:
            start, end = squares.pop()
            if paths[start] == paths[end - 1]:
                yield from sorted(others[start:end].tolist(), reverse=True)
                continue
            # Go straight down to the first square that parts them.
            level = ((paths[start] ^ paths[end - 1]).bit_length() - 1) // 2
            quadrant = 4**level
            corner = paths[start] - paths[start] % (4 * quadrant)
            cuts = [bisect_left(paths, corner + n * quadrant, start, end) for n in range(5)]
            for number in reversed(QUADRANT_ORDERS[self._towards(seeker, others[start], level)]):
                if cuts[number] < cuts[number + 1]:
                    squares.append((cuts[number], cuts[number + 1]))

    def _towards(self, seeker: int, inside: int, level: int) -> int:
        """The quadrant of another platoon's square that faces the seeker, who may be outside it."""
        right: bool = self.column.item(seeker) >> level >= (self.column.item(inside) >> level | 1)
        below: bool = self.row.item(seeker) >> level >= (self.row.item(inside) >> level | 1)
        return 2 * below + right

    def _last_on_same_point(self) -> Indices:
        points, point = np.unique(self.path, return_inverse=True)
        last = np.zeros(len(points), np.intp)
        np.maximum.at(last, point, np.arange(len(point)))
        return last[point]

    def _closest_pairs(
        self, seekers: Indices, others: Indices, radius: float
    ) -> tuple[Indices, Indices]:
        """Each seeker with the nearest later platoon within `radius`, or with all that tie."""
        seeker, other = self._pairs_on_grid(seekers, others, radius)
        later = other > seeker
        seeker, other = seeker[later], other[later]
        squared = (self.x[other] - self.x[seeker]) ** 2 + (self.y[other] - self.y[seeker]) ** 2
        least = np.full(len(self.x), np.inf)
        np.minimum.at(least, seeker, squared)
        closest = (squared == least[seeker]) & (squared < radius * radius)
        return seeker[closest], other[closest]

    def _pairs_on_grid(
        self, seekers: Indices, others: Indices, spacing: float
    ) -> tuple[Indices, Indices]:
        """Each seeker with all the others in its own box of a grid and the eight around it."""
        width = int(self.side / spacing) + 3
        column = ((self.x - self.left) / spacing).astype(np.intp)
        box = ((self.y - self.top) / spacing).astype(np.intp) * width + column
        others = others[np.argsort(box[others])]
        # Three boxes side by side are one run of the sorted others, so a seeker has three runs.
        middles = (box[seekers, np.newaxis] + (-width, 0, width)).ravel()
        starts = np.searchsorted(box[others], middles - 1)
        lengths = np.searchsorted(box[others], middles + 2) - starts
        runs = np.arange(lengths.sum()) + np.repeat(starts + lengths - lengths.cumsum(), lengths)
        return np.repeat(np.repeat(seekers, 3), lengths), others[runs]


def _spread(bits: NDArray[np.int64]) -> NDArray[np.int64]:
    """Put a zero before every bit, so that 0b111 becomes 0b010101."""
    for shift, mask in (
        (16, 0x0000FFFF0000FFFF),
        (8, 0x00FF00FF00FF00FF),
        (4, 0x0F0F0F0F0F0F0F0F),
        (2, 0x3333333333333333),
        (1, 0x5555555555555555),
    ):
        bits = (bits | bits << shift) & mask
    return bits
