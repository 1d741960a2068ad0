"""Long lists of numbers from a file, as checked arrays."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from rules.azgaar.cells import Ids, Reals
from rules.azgaar.files.refusals import damaged
from rules.azgaar.mesh import Mesh, triangulate
from rules.refusal import Refusal

LARGEST = 2**31 - 1
MOST_POINTS = 600_000


def reals(values: Sequence[object], what: str, *, columns: int | None = None) -> Reals:
    shape = (len(values), columns) if columns else (len(values),)
    with suppress(ValueError, TypeError, OverflowError):
        array = np.array(values, dtype=np.float64)
        if len(array) and array.shape == shape and (abs(array) <= LARGEST).all():
            return array
    raise damaged(f"its {what} cannot be read")


def ids(values: Sequence[object], what: str, *, columns: int | None = None) -> Ids:
    return reals(values, what, columns=columns).astype(np.int32)


def meshed(points: Reals, frame: Reals) -> Mesh:
    if len(points) + len(frame) > MOST_POINTS:
        raise Refusal(
            f"This map has more than the {MOST_POINTS:,} points that Muster can read. "
            "Export it as Minimal JSON, which brings in its states and regiments."
        )
    mesh = triangulate(np.concatenate([points, frame]))
    if not len(mesh.starts):
        raise damaged("its points do not make a map")
    return mesh
