"""The map's cells, as one array for each fact about them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SEA_LEVEL = 20  # A cell this high or higher is land.

Ids = NDArray[np.int32]
Reals = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True, eq=False)
class Cells:
    x: Reals
    y: Reals
    population: Reals  # Rural, in points.
    height: Ids
    biome: Ids
    state: Ids
    culture: Ids
    religion: Ids
    province: Ids
    burg: Ids
    river: Ids
    landmass: Ids
    haven: Ids  # The nearest water cell next to it, or 0.

    def __len__(self) -> int:
        return len(self.x)

    def nearest(self, x: float, y: float) -> int:
        return int(np.argmin((self.x - x) ** 2 + (self.y - y) ** 2))

    def is_land(self, cell: int) -> bool:
        return bool(self.height[cell] >= SEA_LEVEL)
