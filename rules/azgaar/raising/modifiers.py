"""The tables that make one state's army differ from another's."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.azgaar.forces import Arm

LARGEST, LEAST_DIVISOR = 1000, 0.001

Weight = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]
Factor = Annotated[float, Meta(ge=0, le=LARGEST)]
Divisor = Annotated[float, Meta(ge=LEAST_DIVISOR, le=LARGEST)]
Factors = dict[Arm, Factor]


class Terrain(StrEnum):
    NOMADIC = "nomadic"
    WETLAND = "wetland"
    HIGHLAND = "highland"


class Modifiers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Whatever a table leaves out changes nothing: it is a factor of 1, or a weight of 0."""

    relations: dict[str, Weight]  # What a neighbour's view of a state adds to its alert.
    state_types: dict[str, Factors]
    rural: dict[Terrain, Factors]
    urban: dict[Terrain, Factors]
    hostility_enemy: Factor = 1
    hostility_rival: Factor = 0.8
    hostility_suspicion: Factor = 0.5
    hostility_at_peace: Factor = 0.1
    quiet_borders: Weight = 0.5
    horde_mounted: Factor = 2
    republic_naval: Factor = 1.2
    capital: Factor = 1.2
    other_culture: Divisor = 2
    other_culture_in_union: Divisor = 1.2
    other_religion: Divisor = 1.4
    other_religion_in_theocracy: Divisor = 2.2
    other_landmass: Divisor = 1.8
    other_landmass_in_naval_state: Divisor = 1.2


def _by_arm(*factors: float) -> Factors:
    """Melee, ranged, mounted, machinery, naval, armoured, aviation and magical."""
    return dict(zip(Arm, factors, strict=True))


DEFAULT_MODIFIERS = Modifiers(
    relations={
        "Ally": -0.2,
        "Friendly": -0.1,
        "Neutral": 0,
        "Suspicion": 0.1,
        "Enemy": 1,
        "Unknown": 0,
        "Rival": 0.5,
        "Vassal": 0.5,
        "Suzerain": -0.5,
    },
    state_types={
        "Generic": _by_arm(1, 1, 1, 1, 1, 1, 1, 1),
        "Nomadic": _by_arm(0.5, 0.9, 2.3, 0.8, 0.5, 1, 0.5, 1),
        "Highland": _by_arm(1.2, 1.3, 0.6, 1.4, 0.5, 0.5, 0.5, 2),
        "Lake": _by_arm(1, 1, 0.7, 1.1, 1.2, 1, 1.2, 1),
        "Naval": _by_arm(0.7, 0.8, 0.3, 1.4, 1.8, 1, 1.2, 1),
        "Hunting": _by_arm(1.2, 2, 0.7, 0.4, 0.7, 0.7, 0.6, 1),
        "River": _by_arm(1.1, 0.8, 0.8, 1.1, 1.2, 1.1, 1.2, 1),
    },
    rural={
        Terrain.NOMADIC: _by_arm(0.2, 0.5, 3, 0.4, 0.3, 1.6, 1, 0.5),
        Terrain.WETLAND: _by_arm(0.8, 2, 0.3, 1.2, 1, 0.2, 0.5, 0.5),
        Terrain.HIGHLAND: _by_arm(1.2, 1.6, 0.3, 3, 1, 0.8, 0.3, 2),
    },
    urban={
        Terrain.NOMADIC: _by_arm(0.3, 0.8, 3, 0.4, 1, 1.6, 1, 0.5),
        Terrain.WETLAND: _by_arm(1, 1.6, 0.2, 1.2, 1, 0.2, 0.5, 0.5),
        Terrain.HIGHLAND: _by_arm(1.2, 2, 0.3, 3, 1, 0.8, 0.3, 2),
    },
)


def with_wiki_fleets(modifiers: Modifiers) -> Modifiers:
    """The generator's wiki gives naval factors that the generator itself does not use."""
    naval = {Terrain.NOMADIC: 0.3, Terrain.WETLAND: 1.2, Terrain.HIGHLAND: 0.3}
    rural, urban = (
        {terrain: table.get(terrain, {}) | {Arm.NAVAL: naval[terrain]} for terrain in Terrain}
        for table in (modifiers.rural, modifiers.urban)
    )
    return replace(modifiers, rural=rural, urban=urban)
