"""The spot where a battle is fought."""

import math

from msgspec import Struct

from rules.azgaar.cells import FORESTS, HILLS, SEA_LEVEL, Biome, Cells
from rules.azgaar.world import Burg, Gazetteer

IN_TOWN = 5  # Pixels, or about half a cell. For a world that has no cells.


class Place(Struct, frozen=True, kw_only=True):
    name: str
    biome: int = Biome.GRASSLAND.value
    height: int = SEA_LEVEL
    town: bool = False
    fortified: bool = False

    @property
    def at_sea(self) -> bool:
        return self.height < SEA_LEVEL


def place_at(x: float, y: float, gazetteer: Gazetteer, cells: Cells | None) -> Place:
    """Named for its cell's town, or else its river, or else the country near the nearest town."""
    nearest = min(gazetteer.burgs.values(), key=lambda burg: _gap(burg, x, y), default=None)
    if cells is None:
        if nearest and _gap(nearest, x, y) <= IN_TOWN:
            return Place(name=nearest.name, town=True, fortified=nearest.fortified)
        return Place(name=nearest.name if nearest else "the Wilds")
    cell = cells.nearest(x, y)
    burg = gazetteer.burgs.get(int(cells.burg[cell]))
    river = gazetteer.rivers.get(int(cells.river[cell]))
    biome, height = int(cells.biome[cell]), int(cells.height[cell])
    country = f"{nearest.name if nearest else 'Nameless'} {_country(biome, height)}"
    return Place(
        name=burg.name if burg else river or country,
        biome=biome,
        height=height,
        town=bool(burg),
        fortified=bool(burg and burg.fortified),
    )


def _gap(burg: Burg, x: float, y: float) -> float:
    return math.dist((burg.x, burg.y), (x, y))


def _country(biome: int, height: int) -> str:
    if height < SEA_LEVEL:
        return "Waters"
    if height >= HILLS:
        return "Heights"
    return "Woods" if biome in FORESTS else "Marsh" if biome == Biome.WETLAND else "Fields"
