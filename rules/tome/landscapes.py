"""Seeded maps. Each has a track from north to south, no cliffs, and open ground to deploy on."""

from collections.abc import Callable
from itertools import product
from math import hypot, sin, tau
from random import Random

from rules.board import Board, Square
from rules.land import Land, generate_land
from rules.questions import Choice


class _Land(Land):
    def __init__(self, width: int, height: int, rng: Random) -> None:
        super().__init__(width, height, rng)
        self.middle = width // 2
        # The rows on which two sides deploy their front ranks.
        gap = 5 if height < 11 else 6
        self.north = (height - 1 - gap) // 2
        self.south = self.north + gap

    def raise_hills(self, patches: dict[Square, float], share: float, peak: int) -> None:
        for square, rank in patches.items():
            if rank > 1 - share:
                self.heights[square] = 1 + int(peak * ((rank - 1 + share) / share) ** 1.5)

    def lay_track(self, through: int) -> None:
        """A winding way from north to south, which passes this column at the map's middle."""
        sway = self.rng.uniform(0.06, 0.14) * self.width * self.rng.choice((-1, 1))
        bend = tau / max(12, self.height * self.rng.uniform(0.5, 0.9))
        columns = [
            min(self.width - 1, max(0, through + round(sway * sin((y - self.height / 2) * bend))))
            for y in range(self.height + 1)
        ]
        for y in range(self.height):
            west, east = sorted(columns[y : y + 2])
            self.paint(_block(west, y, east + (min(self.width, self.height) > 24), y), "open")

    def clear_ranks(self) -> None:
        reach = min(4.5, self.width / 3)
        for row in (self.north - 0.5, self.south + 0.5):
            glade = (
                (x, y)
                for x, y in self.terrain
                if hypot((x - (self.width - 1) / 2) / reach, (y - row) / 1.4) <= 1
            )
            self.paint(glade, "open")


def _block(west: int, north: int, east: int, south: int) -> list[Square]:
    return list(product(range(west, east + 1), range(north, south + 1)))


def _farms(land: _Land, keys: tuple[str, ...], one_in: int) -> None:
    for x, y in land.rng.sample(list(land.terrain), round(len(land.terrain) / one_in)):
        for key in keys:
            land.paint([(x + land.rng.randint(-1, 1), y + land.rng.randint(-1, 1))], key)


def _open_up(land: _Land) -> None:
    land.lay_track(land.middle + land.rng.randint(-1, 1))
    land.clear_ranks()


def _plain(land: _Land) -> None:
    land.raise_hills(land.patches(1.4), share=0.14, peak=1)
    land.cover(land.patches(0.7), light_forest=0.13, dense_forest=0.03)
    _farms(land, ("light_building", "light_building"), one_in=260)
    _open_up(land)


def _forest(land: _Land) -> None:
    trees = land.patches(0.9)
    land.raise_hills(land.patches(1.4), share=0.1, peak=1)
    land.cover(trees, light_forest=0.7, dense_forest=0.34)
    land.paint((square for square, rank in trees.items() if rank < 0.02), "swamp")
    _farms(land, ("ruins",), one_in=300)
    _open_up(land)


def _hills(land: _Land) -> None:
    relief = land.patches(1.3)
    # No square is more than 3 above another, so there is no cliff.
    land.raise_hills(relief, share=0.6, peak=3)
    woods = {at: rank for at, rank in land.patches(0.7).items() if relief[at] < 0.6}
    land.cover(woods, light_forest=0.22, dense_forest=0.06)
    land.cover(relief, rocky=0.08, ruins=0.004)
    _open_up(land)


def _swamp(land: _Land) -> None:
    wet = land.patches(0.8)
    banks = {at: rank for at, rank in land.patches(0.6).items() if wet[at] > 0.25}
    land.cover(banks, light_forest=0.4, dense_forest=0.1)
    land.cover(wet, swamp=0.48, smoke=0.02)
    land.raise_hills({at: 1 - rank for at, rank in wet.items()}, share=0.07, peak=1)
    _farms(land, ("ruins",), one_in=300)
    _open_up(land)


def _streets(land: _Land, through: int, length: int) -> set[int]:
    """Rows or columns a block of houses apart, one of which is `through`."""
    streets = {through}
    for direction in (-1, 1):
        at = through
        while 0 <= at < length:
            at += direction * land.rng.choice((3, 3, 4))
            streets.add(at)
    return streets


def _town(land: _Land) -> None:
    land.cover(land.patches(0.8), light_forest=0.2, dense_forest=0.05)
    centre = (land.north + land.south) // 2
    columns = _streets(land, land.middle, land.width)
    rows = _streets(land, centre, land.height)
    sprawl, decay = land.patches(), land.patches(0.5)
    for x, y in land.terrain:
        out = hypot((x - land.middle) / land.width, (y - centre) / land.height) * 2
        out += (sprawl[x, y] - 0.5) * 0.3
        if out > 0.85:
            continue
        market = max(abs(x - land.middle), abs(y - centre)) <= min(land.width, land.height) // 12
        if x in columns or y in rows or market or land.rng.random() < out / 4:
            land.terrain[x, y] = "open"
        elif decay[x, y] > 0.92:
            land.terrain[x, y] = "ruins"
        else:
            land.terrain[x, y] = "heavy_building" if out < 0.35 else "light_building"
    land.paint(_block(land.middle, 0, land.middle, land.height), "open")
    land.clear_ranks()


def _siege(land: _Land) -> None:
    """The north holds a walled castle on a mound. The south has dug in before its gate."""
    land.cover(land.patches(0.8), light_forest=0.2, dense_forest=0.07)
    _farms(land, ("light_building", "ruins", "smoke"), one_in=170)
    gate, front = land.middle, land.north + 1
    reach = max(2, round(land.width * land.rng.uniform(0.22, 0.3)))
    west, east = gate - reach, gate + reach
    back = front - max(5, round(land.height * land.rng.uniform(0.25, 0.35)))
    land.paint(_block(west - 1, back - 1, east + 1, land.south + 1), "open")

    land.paint(_block(west, back, east, front), "heavy_building", height=1)
    land.paint(product((west, gate - 1, gate + 1, east), (back, front)), "castle")
    land.paint(_block(west + 1, back + 1, east - 1, front - 1), "open")
    _quarters(land, _block(west + 1, back + 1, east - 1, land.north - 2))
    size = min(reach, front - back) // 5
    keep = _block(gate - 1 - size, back + 1, gate + 1 + size, back + 2 + 2 * size)
    land.paint(keep, "castle", height=2)
    if reach > 3:
        breach = gate + land.rng.choice((-1, 1)) * land.rng.randint(3, reach - 1)
        land.paint([(breach, front)], "ruins")

    shift = land.rng.randrange(4)
    trenches = [(x, land.south - 1) for x in range(west - 1, east + 2) if (x + shift) % 4]
    land.paint(trenches, "entrenchment")
    # The road runs in by the gate, round the keep and out by a postern.
    postern = gate + 2 + size
    land.paint(_block(gate, land.north, gate, land.height), "open")
    land.paint(_block(postern, 0, postern, land.north), "open")


def _quarters(land: _Land, bailey: list[Square]) -> None:
    lanes, crowding = _streets(land, land.middle, land.width), land.patches(0.5)
    plots = ((x, y) for x, y in bailey if x not in lanes and y % 3 < 2)
    land.paint((plot for plot in plots if crowding.get(plot, 0) > 0.5), "light_building")


_PAINTERS: dict[str, Callable[[_Land], None]] = {
    "plain": _plain,
    "forest": _forest,
    "hills": _hills,
    "swamp": _swamp,
    "town": _town,
    "siege": _siege,
}

LANDSCAPES = tuple(Choice(key, key.capitalize()) for key in _PAINTERS)


def generate_map(landscape: str, width: int, height: int, seed: int) -> Board:
    return generate_land(_Land, _PAINTERS, landscape, (width, height), seed).board()
