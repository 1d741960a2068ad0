"""The states' borders, traced from the cells. A file's own SVG is never used."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from rules.azgaar.cells import SEA_LEVEL, Cells
from rules.azgaar.mesh import Mesh
from rules.azgaar.world import Scale

WATER = -1


def trace_outlines(cells: Cells, mesh: Mesh, scale: Scale) -> dict[int, str]:
    """SVG path data for each state's land, to be filled by the even-odd rule."""
    owners = np.append(np.where(cells.height >= SEA_LEVEL, cells.state, WATER), WATER)
    inside = owners[np.minimum(mesh.starts, len(cells))]
    outside = owners[np.minimum(mesh.ends, len(cells))]
    edges = np.flatnonzero((inside != outside) & (inside != WATER) & (mesh.twins >= 0))
    steps: dict[int, dict[int, int]] = defaultdict(dict)
    for state, corner, following in np.column_stack(
        [inside[edges], edges // 3, mesh.twins[edges] // 3]
    ).tolist():
        steps[state][corner] = following
    corners = np.clip(mesh.centres, 0, [scale.width, scale.height]).round(1).tolist()
    return {
        state: "".join(
            "M" + " ".join("{:g},{:g}".format(*corners[corner]) for corner in ring) + "Z"
            for ring in _rings(steps[state])
        )
        for state in sorted(steps)
    }


def _rings(steps: dict[int, int]) -> Iterator[list[int]]:
    while steps:
        first, corner = steps.popitem()
        ring = [first]
        while corner in steps:
            ring.append(corner)
            corner = steps.pop(corner)
        yield ring
