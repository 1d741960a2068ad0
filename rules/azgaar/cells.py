"""The map's cells, as one array for each fact about them."""

import zlib
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

SEA_LEVEL = 20  # A cell this high or higher is land.

Ids = NDArray[np.int32]
Reals = NDArray[np.float64]

_REALS = ("x", "y", "population")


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
        """The stored form: each field's array in turn, little-endian, deflated."""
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


_LAYOUT = {
    field.name: np.dtype("<f8" if field.name in _REALS else "<i4") for field in fields(Cells)
}
