"""A .map stores a coarse grid. Its lists describe finer cells, which are made again from it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rules.azgaar.cells import SEA_LEVEL, Ids, Reals
from rules.azgaar.files.arrays import meshed
from rules.azgaar.files.refusals import damaged
from rules.azgaar.mesh import Mesh, mesh_of
from rules.azgaar.numbers import rounded

LONGEST_RING = 20

Flags = NDArray[np.bool_]


@dataclass(frozen=True, kw_only=True, eq=False)
class Grid:
    points: Reals
    boundary: Reals  # Points outside the map, which close the outermost cells.
    spacing: float
    height: Ids
    feature: Ids
    coast: Ids  # Steps from the coast: 1 and up on land, -1 and down in water.
    lakes: list[int]  # The features that are lakes.


def rebuild_cells(grid: Grid) -> tuple[Reals, Ids, Mesh]:
    """Each cell's point and height. Open sea has no cells, and coasts have extra ones."""
    coarse = meshed(grid.points, grid.boundary)
    offshore = grid.coast == -2
    thinned = (np.arange(len(grid.points)) % 4 == 0) | np.isin(grid.feature, grid.lakes)
    kept = ((grid.height >= SEA_LEVEL) | (grid.coast == -1) | offshore) & ~(offshore & thinned)
    coastal = kept & (abs(grid.coast) == 1)
    parents, midpoints = _midpoints(grid, coarse, np.flatnonzero(coastal).tolist())
    sources = np.concatenate([np.flatnonzero(kept), np.array(parents, dtype=np.intp)])
    if not len(sources):
        raise damaged("its map has no land")
    order = np.argsort(sources, kind="stable")
    points = np.concatenate([grid.points[kept], np.array(midpoints).reshape(-1, 2)])[order]
    sources = sources[order]
    mesh = _patched(coarse, grid.boundary, points, sources, changed=~kept | coastal)
    return points, grid.height[sources], mesh or meshed(points, grid.boundary)


def _patched(
    coarse: Mesh, boundary: Reals, points: Reals, sources: NDArray[np.intp], *, changed: Flags
) -> Mesh | None:
    """Inland, the grid's triangles still hold, so only the rest need be made, which is slow.

    None if the two do not join, as when four points on the seam lie on one circle.
    """
    redone = _widened(coarse, np.append(changed, np.ones(len(boundary), dtype=bool)))
    needed = np.flatnonzero(_widened(coarse, redone)[sources])
    patch = meshed(points[needed], boundary)
    frame = len(points) + np.arange(len(boundary))
    fresh = np.append(needed, frame)[patch.starts].reshape(-1, 3)
    near = np.append(redone[sources], redone[len(changed) :])[fresh].any(axis=1)
    old = coarse.starts.reshape(-1, 3)
    inland = ~redone[old].any(axis=1)
    mesh = mesh_of(
        np.concatenate([fresh[near], np.searchsorted(sources, old[inland])]).astype(np.int32),
        np.concatenate([patch.centres[near], coarse.centres[inland]]),
    )
    return mesh if (mesh.twins < 0).sum() == (patch.twins < 0).sum() else None


def _widened(mesh: Mesh, chosen: Flags) -> Flags:
    wider = chosen.copy()
    wider[mesh.ends[chosen[mesh.starts]]] = True
    return wider


def _midpoints(
    grid: Grid, mesh: Mesh, coastal: list[int]
) -> tuple[list[int], list[tuple[float, float]]]:
    ends = mesh.ends
    edges = np.flatnonzero(np.isin(ends, coastal))[::-1]  # Backwards, so that the lowest stays.
    first_edge = dict(zip(ends[edges].tolist(), edges.tolist(), strict=True))
    starts, twins = mesh.starts.data, mesh.twins.data
    (xs, ys), coast = grid.points.T.tolist(), grid.coast.tolist()
    parents, midpoints = [], []
    for point in coastal:
        ring = _ring(starts, twins, first_edge.get(point, -1))
        if max(ring, default=0) >= len(xs):
            continue
        x, y = xs[point], ys[point]
        for other in ring:
            if other > point and coast[other] == coast[point]:
                far_x, far_y = xs[other], ys[other]
                if (y - far_y) ** 2 + (x - far_x) ** 2 >= grid.spacing**2:
                    parents.append(point)
                    midpoints.append((rounded((x + far_x) / 2, 1), rounded((y + far_y) / 2, 1)))
    return parents, midpoints


def _ring(starts: memoryview, twins: memoryview, first: int) -> list[int]:
    ring: list[int] = []
    edge = first
    while edge != -1 and len(ring) < LONGEST_RING:
        ring.append(starts[edge])
        edge = twins[edge - 2 if edge % 3 == 2 else edge + 1]
        if edge == first:
            break
    return ring
