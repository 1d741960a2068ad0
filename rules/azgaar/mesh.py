"""Triangles between points. Two cells are neighbours when a triangle's edge joins them."""

import threading
from dataclasses import dataclass

import numpy as np

from rules.azgaar.cells import Ids, Reals
from rules.azgaar.delaunay import QuickDelaunator

_ONE_AT_A_TIME = threading.Lock()  # dylaunator does its exact sums in global lists.


@dataclass(frozen=True, eq=False)
class Mesh:
    """Edge `e` runs from `starts[e]` to `ends[e]`, and is a side of triangle `e // 3`."""

    starts: Ids
    twins: Ids  # The same edge run backwards in the next triangle, or -1 at the rim.
    centres: Reals  # The triangles' circumcentres, which are the cells' corners.

    @property
    def ends(self) -> Ids:
        return _ends(self.starts)

    def neighbours(self, cells: int) -> tuple[Ids, Ids]:
        """Each pair of neighbours, both ways round. Points after the cells only frame the map."""
        starts, ends = self.starts, self.ends
        inside = (starts < cells) & (ends < cells)
        return starts[inside], ends[inside]


def triangulate(points: Reals) -> Mesh:
    """The order of a .map's cells depends on the order in which Delaunator makes its edges."""
    with _ONE_AT_A_TIME:
        found = QuickDelaunator(*points.T.tolist())
    starts = np.array(found.triangles, dtype=np.int32)
    twins = np.array(found.halfedges, dtype=np.int32)
    return Mesh(starts, twins, _circumcentres(points[starts.reshape(-1, 3)]))


def mesh_of(triangles: Ids, centres: Reals) -> Mesh:
    """The mesh of triangles that are already known."""
    starts = triangles.ravel()
    tails, heads = starts.astype(np.int64), _ends(starts).astype(np.int64)
    forwards, backwards = tails << 32 | heads, heads << 32 | tails
    order = np.argsort(forwards)
    twins = order[np.searchsorted(forwards, backwards, sorter=order) % len(order)]
    return Mesh(starts, np.where(forwards[twins] == backwards, twins, -1).astype(np.int32), centres)


def _ends(starts: Ids) -> Ids:
    return np.roll(starts.reshape(-1, 3), -1, axis=1).ravel()


def _circumcentres(corners: Reals) -> Reals:
    origin = corners[:, 0]
    (bx, by), (cx, cy) = (corners[:, 1] - origin).T, (corners[:, 2] - origin).T
    b, c = bx * bx + by * by, cx * cx + cy * cy
    with np.errstate(all="ignore"):
        offsets = np.array([cy * b - by * c, bx * c - cx * b]) / (2 * (bx * cy - by * cx))
    centres: Reals = origin + np.nan_to_num(offsets.T, posinf=0, neginf=0)
    return centres
