"""The map's cells, as one array for each fact about them."""

import zlib
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

SEA_LEVEL, HILLS, MOUNTAINS = 20, 50, 70  # The heights at which land, and then these, begin.

Ids = NDArray[np.int32]
Reals = NDArray[np.float64]

# The stored form. It has no names in it, so this list can never change.
_LAYOUT: dict[str, np.dtype[np.generic]] = {
    **dict.fromkeys(("x", "y", "population"), np.dtype("<f8")),
    **dict.fromkeys(("height", "biome", "state", "culture", "religion"), np.dtype("<i4")),
    **dict.fromkeys(("province", "burg", "river", "landmass", "haven"), np.dtype("<i4")),
}


class Biome(IntEnum):
    """Numbered as Azgaar's generator numbers them, since raising and battle go by number."""

    MARINE = 0
    HOT_DESERT = 1
    COLD_DESERT = 2
    SAVANNA = 3
    GRASSLAND = 4
    TROPICAL_SEASONAL_FOREST = 5
    TEMPERATE_DECIDUOUS_FOREST = 6
    TROPICAL_RAINFOREST = 7
    TEMPERATE_RAINFOREST = 8
    TAIGA = 9
    TUNDRA = 10
    GLACIER = 11
    WETLAND = 12


FORESTS = range(Biome.TROPICAL_SEASONAL_FOREST, Biome.TAIGA + 1)
OPEN_COUNTRY = (Biome.HOT_DESERT, Biome.COLD_DESERT, Biome.SAVANNA, Biome.GRASSLAND)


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

    def to_bytes(self) -> bytes:
        """Each field's array in turn, little-endian, deflated."""
        columns = (getattr(self, name).astype(kind) for name, kind in _LAYOUT.items())
        return zlib.compress(b"".join(column.tobytes() for column in columns), 1)

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Cells":
        content = zlib.decompress(stored)
        count = len(content) // sum(kind.itemsize for kind in _LAYOUT.values())
        columns, offset = {}, 0
        for name, kind in _LAYOUT.items():
            columns[name] = np.frombuffer(content, kind, count, offset)
            offset += count * kind.itemsize
        return cls(**columns)
