"""Who lives where: farms, towns, cultures, religions, states and provinces."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from rules.azgaar.cells import HILLS, SEA_LEVEL, Cells, Ids, Reals
from rules.azgaar.generator.land import SPACING, Land, blotches

CULTURES, RELIGIONS = 5, 4
TOWNS = 130
TOWNS_TO_A_PROVINCE = 4
FERTILITY = np.array([0, 0.5, 1.5, 4, 6, 8, 12, 8, 11, 3, 1, 0, 3])  # Points a cell, by biome.
SEA_TOLL = 9
WILD_ISLAND = 12  # An island of fewer cells belongs to no state.


@dataclass(frozen=True, kw_only=True, eq=False)
class Peoples:
    """Each list holds cells, in the order of ids from 1."""

    cells: Cells
    towns: list[int]  # The capitals come first, so that each has its state's id.
    seats: list[int]  # Of the provinces.


def settle(land: Land, states: int, rng: Random) -> Peoples:
    dry = land.height >= SEA_LEVEL
    uplands = np.maximum(land.height - HILLS, 0)
    population = FERTILITY[land.biome] * (1 - uplands / 60) * (0.6 + 0.8 * blotches(4, rng))
    population *= 1 + 0.6 * (land.river > 0) + 0.3 * (land.haven > 0)
    appeal = (1 + population) * np.array([rng.uniform(0.3, 1) for _ in population])
    sites = [int(cell) for cell in np.argsort(-appeal, kind="stable") if dry[cell]]
    mainland = land.landmass == land.mainland
    heartland = [cell for cell in sites if mainland[cell]]

    # Mountains and rivers are dear to cross, so borders come to rest on them.
    going = 0.4 + 2.5 * blotches(3, rng) + uplands / 5 + 4 * (land.river > 0)
    tolls: list[float] = np.where(dry, going, SEA_TOLL).tolist()

    def regions(homes: list[int]) -> Ids:
        return land.spread(homes, lambda _, cell: tolls[cell]) * dry

    def cradles(count: int) -> list[int]:
        return _apart(land.points, rng.sample(heartland, len(heartland)), count)

    capitals = _apart(land.points, heartland, states)
    state = regions(capitals) * (np.bincount(land.landmass)[land.landmass] >= WILD_ISLAND)
    towns = _apart(land.points, sites, TOWNS, capitals)
    seats = [*capitals, *(cell for cell in towns[states::TOWNS_TO_A_PROVINCE] if state[cell])]
    burg = np.zeros_like(state)
    burg[towns] = np.arange(len(towns)) + 1
    cells = Cells(
        x=land.points[:, 0].copy(),
        y=land.points[:, 1].copy(),
        population=population.round(3),
        height=land.height,
        biome=land.biome,
        state=state,
        culture=regions(cradles(CULTURES)),
        religion=regions(cradles(RELIGIONS)),
        province=_provinces(land, state.tolist(), seats, tolls),
        burg=burg,
        river=land.river,
        landmass=land.landmass,
        haven=land.haven,
    )
    return Peoples(cells=cells, towns=towns, seats=seats)


def _apart(
    points: Reals, sites: list[int], count: int, taken: list[int] | None = None
) -> list[int]:
    """Add the earliest sites that keep their distance, which shrinks until there are enough."""
    chosen = list(taken or sites[:1])
    places = points[sites]
    gaps = np.linalg.norm(places[:, None] - points[chosen], axis=2).min(axis=1)
    room = SPACING * math.sqrt(len(sites) / count) * (0.6 if taken else 0.9)
    while len(chosen) < count:
        if (free := gaps >= room).any():
            chosen.append(sites[free.argmax()])
            gaps = np.minimum(gaps, np.linalg.norm(places - points[chosen[-1]], axis=1))
        else:
            room *= 0.9
    return chosen


def _provinces(land: Land, state: list[int], seats: list[int], tolls: list[float]) -> Ids:
    def toll(province: int, cell: int) -> float:
        return tolls[cell] if state[cell] == state[seats[province - 1]] else math.inf

    return land.spread(seats, toll)
