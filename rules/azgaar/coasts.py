"""What follows from where the land meets the water."""

import numpy as np

from rules.azgaar.cells import SEA_LEVEL, Ids, Reals
from rules.azgaar.mesh import Mesh


def landmasses(mesh: Mesh, height: Ids) -> Ids:
    """Each island, sea and lake gets a number, from 1, in the order of its first cell."""
    here, there = mesh.neighbours(len(height))
    land = height >= SEA_LEVEL
    alike = land[here] == land[there]
    here, there = here[alike], there[alike]
    first = np.arange(len(height))
    while (first[here] != first[there]).any():
        # Each group joins its lowest neighbour, and then every cell looks up its new group.
        lower = np.minimum(first[here], first[there])
        np.minimum.at(first, np.maximum(first[here], first[there]), lower)
        while (first != first[first]).any():
            first = first[first]
    return (np.unique(first, return_inverse=True)[1] + 1).astype(np.int32)


def havens(mesh: Mesh, points: Reals, height: Ids) -> Ids:
    here, there = mesh.neighbours(len(height))
    shore = (height[here] >= SEA_LEVEL) & (height[there] < SEA_LEVEL)
    here, there = here[shore], there[shore]
    order = np.argsort(((points[here] - points[there]) ** 2).sum(axis=1), kind="stable")
    coastal, nearest = np.unique(here[order], return_index=True)
    haven = np.zeros(len(height), dtype=np.int32)
    haven[coastal] = there[order][nearest]
    return haven
