"""Long lists of numbers from a file, as checked arrays."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from rules.azgaar.cells import Ids, Reals
from rules.azgaar.files.refusals import damaged

LARGEST = 2**31 - 1


def reals(values: Sequence[object], what: str, *, columns: int | None = None) -> Reals:
    shape = (len(values), columns) if columns else (len(values),)
    with suppress(ValueError, TypeError, OverflowError):
        array = np.array(values, dtype=np.float64)
        if len(array) and array.shape == shape and (abs(array) <= LARGEST).all():
            return array
    raise damaged(f"its {what} cannot be read")


def ids(values: Sequence[object], what: str, *, columns: int | None = None) -> Ids:
    return reals(values, what, columns=columns).astype(np.int32)
