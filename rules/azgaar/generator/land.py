"""A continent: its cells, heights, rivers and biomes."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

import numpy as np

from rules.azgaar.cells import HILLS, MOUNTAINS, SEA_LEVEL, Biome, Ids, Reals
from rules.azgaar.coasts import havens, landmasses
from rules.azgaar.mesh import Mesh, triangulate
from rules.noise import noise

COLUMNS, ROWS, SPACING = 80, 50, 16
WIDTH, HEIGHT = COLUMNS * SPACING, ROWS * SPACING
SEA_SHARE = 0.54
RIVER_FLOW = 14  # The cells that must drain through a place for it to have a river.


# A row for each climate from cold to hot, and in it five biomes from dry to wet.
CLIMATES = np.array(
    [
        [10, 10, 10, 9, 9],
        [2, 4, 9, 9, 9],
        [4, 4, 6, 6, 8],
        [4, 4, 6, 6, 8],
        [3, 4, 6, 5, 8],
        [1, 3, 3, 5, 7],
    ]
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Land:
    points: Reals
    mesh: Mesh
    neighbours: list[list[int]]
    height: Ids
    biome: Ids
    river: Ids
    landmass: Ids
    haven: Ids

    @property
    def mainland(self) -> int:
        return int(np.bincount(self.landmass[self.height >= SEA_LEVEL]).argmax())

    def spread(self, homes: Iterable[int], toll: Callable[[int, int], float]) -> Ids:
        """Give each cell to the home, counted from 1, that reaches it for the least toll.

        `toll` takes a home's number and a cell. A cell that no home can enter gets 0.
        """
        owners = [0] * len(self.points)
        frontier = [(0.0, cell, number) for number, cell in enumerate(homes, 1)]
        heapq.heapify(frontier)
        while frontier:
            paid, cell, owner = heapq.heappop(frontier)
            if not owners[cell]:
                owners[cell] = owner
                for near in self.neighbours[cell]:
                    if not owners[near] and (due := paid + toll(owner, near)) < np.inf:
                        heapq.heappush(frontier, (due, near, owner))
        return np.array(owners, dtype=np.int32)


def shape_land(rng: Random) -> Land:
    points, mesh = _scatter(rng)
    neighbours: list[list[int]] = [[] for _ in points]
    for here, there in np.column_stack(mesh.neighbours(len(points))).tolist():
        neighbours[here].append(there)
    height = _heights(points, rng)
    river = _rivers(height.tolist(), neighbours)
    return Land(
        points=points,
        mesh=mesh,
        neighbours=neighbours,
        height=height,
        biome=_biomes(points, height, river, rng),
        river=river,
        landmass=landmasses(mesh, height),
        haven=havens(mesh, points, height),
    )


def blotches(grain: float, rng: Random) -> Reals:
    """A value from 0 to 1 for each cell, which changes over about `grain` cells."""
    ranks = noise(COLUMNS, ROWS, grain, rng)
    return np.array([ranks[column, row] for row in range(ROWS) for column in range(COLUMNS)])


def _scatter(rng: Random) -> tuple[Reals, Mesh]:
    """A shaken grid. It runs one step past the map, so that the outermost cells are closed."""
    grid = np.array([(x, y) for y in range(-1, ROWS + 1) for x in range(-1, COLUMNS + 1)])
    shake = np.array([(rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9)) for _ in grid])
    points = ((grid + shake) * SPACING).round(1)
    inside = ((grid >= 0) & (grid < (COLUMNS, ROWS))).all(axis=1)
    return points[inside], triangulate(np.concatenate([points[inside], points[~inside]]))


def _heights(points: Reals, rng: Random) -> Ids:
    offset = abs(points / (WIDTH, HEIGHT) * 2 - 1)
    rim = np.maximum(offset.max(axis=1) - 0.8, 0) * 5
    bulk = 0.75 * blotches(17, rng) + 0.36 * blotches(6, rng) + 0.14 * blotches(2.5, rng)
    bulk -= 0.85 * (offset**2).sum(axis=1) + 1.2 * rim**2
    shore = np.quantile(bulk, SEA_SHARE)
    inland = np.clip((bulk - shore) / (bulk.max() - shore), 0, 1)
    # Ranges of mountains wind along the line where a broad swell passes its middle.
    ridge = (1 - abs(2 * blotches(22, rng) - 1)) ** 4
    rise = 22 * inland + 60 * ridge * np.minimum(inland * 2.5, 1)
    depth = np.clip(SEA_LEVEL - 1 + 25 * (bulk - shore), 0, SEA_LEVEL - 1)
    return np.where(bulk >= shore, np.minimum(SEA_LEVEL + rise, 100), depth).astype(np.int32)


def _rivers(height: list[int], neighbours: list[list[int]]) -> Ids:
    """Flood the land from the sea upwards, so that each cell drains the way that it was reached."""
    frontier = [(0, cell) for cell, level in enumerate(height) if level < SEA_LEVEL]
    drains: dict[int, int] = {}
    while frontier:
        _, cell = heapq.heappop(frontier)
        for near in neighbours[cell]:
            if height[near] >= SEA_LEVEL and near not in drains:
                drains[near] = cell
                heapq.heappush(frontier, (height[near], near))
    flow = [1] * len(height)
    for cell in reversed(drains):
        flow[drains[cell]] += flow[cell]
    river, mouths = np.zeros(len(height), dtype=np.int32), 0
    for cell, below in drains.items():
        if flow[cell] >= RIVER_FLOW:
            mouths += not river[below]
            river[cell] = river[below] or mouths
    return river


def _biomes(points: Reals, height: Ids, river: Ids, rng: Random) -> Ids:
    warmth = points[:, 1] / HEIGHT + 0.2 * blotches(9, rng) - np.maximum(height - HILLS, 0) / 90
    damp = blotches(13, rng) + 0.15 * (river > 0)
    climate = np.clip(warmth * 6 - 0.4, 0, 5).astype(int)
    biome: Ids = CLIMATES[climate, np.clip(damp * 5, 0, 4).astype(int)].astype(np.int32)
    biome[(damp > 0.9) & (height < SEA_LEVEL + 6)] = Biome.WETLAND
    biome[(warmth < 0) & (height >= MOUNTAINS)] = Biome.GLACIER
    biome[height < SEA_LEVEL] = Biome.MARINE
    return biome
