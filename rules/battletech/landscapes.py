"""Seeded map sheets. A tracked transport can cross each from north to south.

Like paper sheets they fit together: the border is level, and roads and rivers meet it half way.
"""

from collections.abc import Callable
from math import sin, tau

from rules.battletech.hex_land import HexLand
from rules.battletech.terrain import BUILDINGS
from rules.board import Board
from rules.hexes import distance, neighbours
from rules.land import generate_land
from rules.questions import Choice


def _plain(land: HexLand) -> None:
    land.raise_hills(0.9, 0.15, 0.04)
    land.flood(0.8, 0.025)
    land.scatter(0.45, light_woods=0.13, heavy_woods=0.025)
    land.scatter(0.35, rough=0.03)
    land.lay_highway()
    land.build_by_roads(2)


def _forest(land: HexLand) -> None:
    land.raise_hills(1, 0.14, 0.03)
    land.flood(0.8, 0.03)
    land.scatter(0.5, light_woods=0.36, heavy_woods=0.11)
    land.scatter(0.35, rough=0.03)
    land.open_trail()


def _hills(land: HexLand) -> None:
    land.raise_hills(0.8, 0.4, 0.2, 0.08, 0.015)
    land.scatter(0.45, light_woods=0.1, heavy_woods=0.02)
    land.scatter(0.35, rough=0.09)
    land.open_trail()


def _swamp(land: HexLand) -> None:
    land.raise_hills(0.7, 0.06)
    land.flood(0.65, 0.21)
    land.scatter(0.45, light_woods=0.17, heavy_woods=0.04)
    land.scatter(0.5, shallows=0.12)
    land.scatter(0.35, rough=0.05)
    land.open_trail()


def _river(land: HexLand) -> None:
    land.raise_hills(0.8, 0.36, 0.14, 0.04)
    sway = land.rng.uniform(0.08, 0.17) * land.height * land.rng.choice((-1, 1))
    bends = max(1, land.width // 16) * land.rng.choice((0.5, 1))
    rows = [
        land.middle[1] + round(sway * sin(tau * bends * x / land.width))
        for x in range(land.width + 1)
    ]
    for x in range(land.width):
        north, south = sorted(rows[x : x + 2])
        land.paint([(x, y) for y in range(north, south + 1)], "water", 0)
    pool = land.rng.randrange(2, land.width - 2)
    land.paint(filter(land.inland, neighbours((pool, rows[pool]))), "water", 0)
    land.paint([(pool, rows[pool])], "deep_water")
    land.lower_banks()
    land.scatter(0.45, light_woods=0.16, heavy_woods=0.04)
    land.scatter(0.35, rough=0.04)
    land.lay_highway()


def _town(land: HexLand) -> None:
    radius = min(land.width, land.height) / 3
    land.raise_hills(0.8, 0.16, 0.04)
    town = [square for square in land.terrain if distance(square, land.middle) <= radius]
    land.paint(town, "paved", 0)
    land.scatter(0.45, light_woods=0.15, heavy_woods=0.03)
    land.lay_highway(land.middle)
    land.lay_road((0, land.middle[1]), land.middle, (land.width - 1, land.middle[1]))
    for square in town:
        central = distance(square, land.middle) <= radius / 2
        if land.rng.random() < 0.4:
            kind = land.rng.randint(0, 1) + central
            land.build(square, BUILDINGS[kind], 1 + kind + land.rng.randint(0, 1))
        elif not central and land.terrain[square] == "paved" and land.rng.random() < 0.4:
            land.paint([square], land.rng.choice(("clear", "clear", "light_woods")))


def _siege(land: HexLand) -> None:
    radius = max(2, min(land.width, land.height) // 4)
    land.raise_hills(0.8, 0.2, 0.06)
    out = {square: distance(square, land.middle) for square in land.terrain}
    land.paint((square for square in out if out[square] <= radius + 1), "clear", 0)
    land.paint((square for square in out if out[square] <= radius), "paved")
    land.scatter(0.45, light_woods=0.12, heavy_woods=0.02)
    land.scatter(0.35, rough=0.08)
    land.lay_highway(land.middle)
    for square, far in out.items():
        chance = land.rng.random()
        if far == radius and chance < 0.2 and land.terrain[square] == "paved":
            land.paint([square], "rubble")
        elif far == radius:
            land.build(square, "hardened_building", 1 + (chance > 0.8))
        elif far < radius - 1 and chance < 0.35:
            land.build(square, "heavy_building", land.rng.randint(2, 3))


_PAINTERS: dict[str, tuple[str, Callable[[HexLand], None]]] = {
    "plain": ("Grassland", _plain),
    "forest": ("Woodland", _forest),
    "hills": ("Hills", _hills),
    "swamp": ("Lakes and marsh", _swamp),
    "river": ("River valley", _river),
    "town": ("Town", _town),
    "siege": ("Walled base", _siege),
}
LANDSCAPES = tuple(Choice(key, name) for key, (name, _) in _PAINTERS.items())


def generate_map(landscape: str, width: int, height: int, seed: int) -> Board:
    painters = {key: painter for key, (_, painter) in _PAINTERS.items()}
    return generate_land(HexLand, painters, landscape, (width, height), seed).board()
