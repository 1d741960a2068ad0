"""A map sheet in the making, and the strokes that paint it."""

from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from rules.battletech.terrain import LEVELS
from rules.board import Board, Feature, Square
from rules.hexes import neighbours
from rules.land import Land

_WET = ("water", "deep_water")


class HexLand(Land):
    cells_word = "hexes"

    def __init__(self, width: int, height: int, rng: Random) -> None:
        super().__init__(width, height, rng)
        self.paint(list(self.terrain), "clear")
        self.middle = width // 2, height // 2
        self.storeys: dict[Square, int] = {}

    def inland(self, square: Square) -> int:
        """How many hexes lie between this one and the nearest edge."""
        x, y = square
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    def highest(self, size: float, share: float) -> list[Square]:
        """That share of the map, in blotches away from the border, their hearts first."""
        patches = self.patches(size)
        inner = [square for square in patches if self.inland(square)]
        inner.sort(key=lambda square: 0.3 / self.inland(square) ** 2 - patches[square])
        return inner[: round(share * len(patches))]

    def raise_hills(self, size: float, *shares: float) -> None:
        """Takes the share of the map at level 1 or more, then at level 2 or more, and so on."""
        hills = self.highest(size, shares[0])
        for level, share in enumerate(shares, 1):
            for square in hills[: round(share * len(self.terrain))]:
                self.heights[square] = min(level, 2 * self.inland(square))

    def flood(self, size: float, share: float) -> None:
        self.paint(self.highest(size, share), "water", 0)
        for square, key in self.terrain.items():
            around = neighbours(square)
            if key == "water" and all(self.terrain.get(near) in _WET for near in around):
                self.terrain[square] = "deep_water"

    def lower_banks(self) -> None:
        for square, key in self.terrain.items():
            if key in _WET:
                for near in self.heights.keys() & neighbours(square):
                    self.heights[near] = min(self.heights[near], 1)

    def scatter(self, size: float, **shares: float) -> None:
        """As `cover`, but only on clear ground."""
        patches = self.patches(size)
        self.cover({at: patches[at] for at in patches if self.terrain[at] == "clear"}, **shares)

    def way(self, start: Square, end: Square) -> list[Square]:
        """A winding way that keeps to low, dry and open ground where it can."""
        whim = self.patches(0.6)
        toll = {"road": -0.5, "light_woods": 0.5, "heavy_woods": 1.5, "water": 4, "deep_water": 6}
        came_from: dict[Square, Square] = {}
        waiting = [(0.0, end, end)]
        while start not in came_from:
            cost, square, before = heappop(waiting)
            if square in came_from:
                continue
            came_from[square] = before
            for near in neighbours(square):
                if near in self.terrain and near not in came_from:
                    step = 1 + 2 * whim[near] + 2 * self.heights[near] + 5 * (not self.inland(near))
                    heappush(waiting, (cost + step + toll.get(self.terrain[near], 0), near, square))
        way = [start]
        while way[-1] != end:
            way.append(came_from[way[-1]])
        return way

    def lay_road(self, *stops: Square) -> None:
        for start, end in pairwise(stops):
            for square in self.way(start, end):
                self.paint([square], "road", min(self.heights[square], 1))

    def lay_highway(self, *through: Square) -> None:
        self.lay_road((self.middle[0], 0), *through, (self.middle[0], self.height - 1))

    def open_trail(self) -> None:
        """A way from north to south that does not show as a road."""
        for square in self.way((self.middle[0], 0), (self.middle[0], self.height - 1)):
            key = self.terrain[square]
            eased = "shallows" if key in _WET else "light_woods" if key == "heavy_woods" else key
            self.paint([square], eased, min(self.heights[square], 1))

    def build(self, square: Square, key: str, storeys: int) -> None:
        if self.inland(square) > 0 and self.terrain[square] in ("clear", "paved"):
            self.terrain[square], self.storeys[square] = key, storeys

    def build_by_roads(self, count: int) -> None:
        verges = [
            square
            for square, key in self.terrain.items()
            if key == "clear" and any(self.terrain.get(at) == "road" for at in neighbours(square))
        ]
        for square in self.rng.sample(verges, min(count, len(verges))):
            self.build(square, "light_building", 1)

    def board(self) -> Board:
        features = tuple(
            Feature(y * self.width + x, LEVELS, storeys)
            for (x, y), storeys in sorted(self.storeys.items())
        )
        plain = super().board()
        return Board(plain.width, plain.height, plain.terrain, plain.heights, True, features)
