"""A world and its states. Every id here is the generator's."""

import math
from dataclasses import dataclass

from msgspec import Struct

from rules.azgaar.cells import Cells
from rules.azgaar.forces import Regiment, UnitType
from rules.refusal import Refusal

Point = tuple[float, float]  # In map pixels.


class Scale(Struct, frozen=True, kw_only=True):
    """How the map's pixels and population points turn into distances and people."""

    width: float
    height: float
    population_rate: float = 1000
    urbanization: float = 1
    distance_scale: float = 3
    distance_unit: str = "mi"
    # The north edge, degrees from north to south, the west edge, and degrees from west to east.
    degrees: tuple[float, float, float, float] | None = None

    def distance(self, one: Point, other: Point) -> float:
        """In the world's own unit."""
        return math.dist(one, other) * self.distance_scale

    def check_on_map(self, point: Point) -> None:
        x, y = point
        if not (0 <= x <= self.width and 0 <= y <= self.height):
            raise Refusal(f"That is off the map, which is {self.width:g} by {self.height:g}.")


class Burg(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    name: str
    cell: int
    x: float
    y: float
    state: int
    culture: int
    population: float  # In points.
    capital: bool = False
    port: bool = False
    fortified: bool = False  # It has walls or a citadel.


class Province(Struct, frozen=True):
    name: str
    full_name: str


class Gazetteer(Struct, frozen=True, kw_only=True):
    """The names of things. Whatever was removed from the map is left out."""

    year: int
    era: str = ""
    era_short: str = ""
    biomes: dict[int, str]
    cultures: dict[int, str]
    religions: dict[int, str]
    provinces: dict[int, Province]
    rivers: dict[int, str]  # Each with its kind, as in "Orle River".
    burgs: dict[int, Burg]  # In id order.


class War(Struct, frozen=True):
    name: str
    start: int
    end: int | None = None


class State(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    full_name: str
    colour: str  # Always #rrggbb.
    type: str
    form: str
    form_name: str
    culture: int
    centre: int  # A cell.
    expansionism: float
    area: float
    rural: float  # In points.
    urban: float
    neighbours: tuple[int, ...]  # 0 is neutral land.
    relations: dict[int, str]  # To each other live state.
    wars: tuple[War, ...] = ()
    alert: float = 1
    label: Point | None = None  # Where its name goes on the map.


@dataclass(frozen=True, kw_only=True)
class World:
    name: str
    scale: Scale
    gazetteer: Gazetteer
    unit_types: tuple[UnitType, ...]
    states: tuple[State, ...]  # The live ones.
    regiments: tuple[Regiment, ...]
    # A Minimal export has neither of these, so it has no borders and cannot raise armies.
    cells: Cells | None
    outlines: dict[int, str]  # SVG path data for each state's land. 0 is neutral land.
    source: str = ""  # Such as "Fantasy Map Generator 1.147.1, .map".
    warnings: tuple[str, ...] = ()  # What was skipped or repaired on the way in.
