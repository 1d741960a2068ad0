"""Finding the platoons that stand near one another, in the order that the generator finds them.

The generator keeps the platoons in a quadtree and takes each one out as it visits it. So the ones
that a platoon can find are simply those later in the list, and no tree has to be built.
"""

import math
from collections.abc import Iterator

import numpy as np

from rules.azgaar.cells import Reals
from rules.azgaar.raising.platoons import Indices

NOBODY = -1
QUADRANT_ORDERS = ((0, 1, 2, 3), (1, 0, 2, 3), (2, 1, 0, 3), (3, 1, 2, 0))
SMALLEST_SQUARE = 1e-9  # Whatever shares a square this small shares a point.


class Search:
    def __init__(self, x: Reals, y: Reals) -> None:
        self.x, self.y = x, y
        self.points: list[tuple[float, float]] = list(zip(x.tolist(), y.tolist(), strict=True))
        self.left, self.top = math.floor(x.min()), math.floor(y.min())
        self.side = 1 << int(max(x.max() - self.left, y.max() - self.top)).bit_length()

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
                nearest[tied] = next(self.in_order(tied, found[start:end].tolist()))
        return nearest

    def within(self, seeker: int, others: Indices, radius: float) -> Iterator[int]:
        """Those of `others` that are closer than `radius`, in search order."""
        x, y = self.points[seeker]
        close = (self.x[others] - x) ** 2 + (self.y[others] - y) ** 2 < radius * radius
        return self.in_order(seeker, others[close].tolist())

    def in_order(self, seeker: int, others: list[int]) -> Iterator[int]:
        """Walk the squares depth first, and in each start with the quadrant towards the seeker."""
        points = self.points
        seeker_x, seeker_y = points[seeker]
        squares: list[tuple[list[int], float, float, float]] = [
            (others, self.left, self.top, self.side)
        ]
        while squares:
            inside, left, top, side = squares.pop()
            if side < SMALLEST_SQUARE or all(points[each] == points[inside[0]] for each in inside):
                yield from sorted(inside, reverse=True)
                continue
            half = side / 2
            middle_x, middle_y = left + half, top + half
            quadrants: tuple[list[int], ...] = ([], [], [], [])
            for each in inside:
                x, y = points[each]
                quadrants[2 * (y >= middle_y) + (x >= middle_x)].append(each)
            order = QUADRANT_ORDERS[2 * (seeker_y >= middle_y) + (seeker_x >= middle_x)]
            squares += [
                (quadrants[number], left + number % 2 * half, top + number // 2 * half, half)
                for number in reversed(order)
                if quadrants[number]
            ]

    def _last_on_same_point(self) -> Indices:
        by_point = np.lexsort((self.y, self.x))
        moves_on = (np.diff(self.x[by_point]) != 0) | (np.diff(self.y[by_point]) != 0)
        ends = np.flatnonzero(np.append(moves_on, True))
        last = np.empty_like(by_point)
        last[by_point] = np.repeat(by_point[ends], np.diff(ends, prepend=-1))
        return last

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
