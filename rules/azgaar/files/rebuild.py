"""A .map stores a coarse grid. Its lists describe finer cells, which are made again from it."""

from dataclasses import dataclass

import numpy as np

from rules.azgaar.cells import SEA_LEVEL, Ids, Reals
from rules.azgaar.files.arrays import meshed
from rules.azgaar.numbers import rounded

LONGEST_RING = 20


@dataclass(frozen=True, kw_only=True, eq=False)
class Grid:
    points: Reals
    boundary: Reals  # Points outside the map, which close the outermost cells.
    spacing: float
    height: Ids
    feature: Ids
    coast: Ids  # Steps from the coast: 1 and up on land, -1 and down in water.
    lakes: list[int]  # The features that are lakes.


def cell_points(grid: Grid) -> tuple[Reals, Ids]:
    """Each cell's point and height. Open sea has no cells, and coasts have extra ones."""
    offshore = grid.coast == -2
    thinned = (np.arange(len(grid.points)) % 4 == 0) | np.isin(grid.feature, grid.lakes)
    kept = ((grid.height >= SEA_LEVEL) | (grid.coast == -1) | offshore) & ~(offshore & thinned)
    parents, midpoints = _midpoints(grid, np.flatnonzero(kept & (abs(grid.coast) == 1)).tolist())
    sources = np.concatenate([np.flatnonzero(kept), np.array(parents, dtype=np.intp)])
    points = np.concatenate([grid.points[kept], np.array(midpoints).reshape(-1, 2)])
    order = np.argsort(sources, kind="stable")
    return points[order], grid.height[sources[order]]


def _midpoints(grid: Grid, coastal: list[int]) -> tuple[list[int], list[tuple[float, float]]]:
    mesh = meshed(grid.points, grid.boundary)
    reached, edges = np.unique(mesh.ends, return_index=True)
    first_edge = dict(zip(reached.tolist(), edges.tolist(), strict=True))
    starts, twins = mesh.starts.tolist(), mesh.twins.tolist()
    points, coast = grid.points.tolist(), grid.coast.tolist()
    parents, midpoints = [], []
    for point in coastal:
        ring = _ring(starts, twins, first_edge.get(point, -1))
        if any(other >= len(points) for other in ring):
            continue
        x, y = points[point]
        for other in ring:
            if other > point and coast[other] == coast[point]:
                far_x, far_y = points[other]
                if (y - far_y) ** 2 + (x - far_x) ** 2 >= grid.spacing**2:
                    parents.append(point)
                    midpoints.append((rounded((x + far_x) / 2, 1), rounded((y + far_y) / 2, 1)))
    return parents, midpoints


def _ring(starts: list[int], twins: list[int], first: int) -> list[int]:
    ring: list[int] = []
    edge = first
    while edge != -1 and len(ring) < LONGEST_RING:
        ring.append(starts[edge])
        edge = twins[edge - 2 if edge % 3 == 2 else edge + 1]
        if edge == first:
            break
    return ring
