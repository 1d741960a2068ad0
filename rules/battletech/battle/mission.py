"""What a battle is fought for. It is a part of the state; its rules are in `scenarios`."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.battletech.battle.unit import NOWHERE
from rules.missions import Cast

LAST_TURN = 20  # B1.


class Scenario(StrEnum):
    PITCHED_BATTLE = auto()
    BASE_RAID = auto()
    EXTRACTION = auto()
    ESCORT = auto()
    BREAKTHROUGH = auto()

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


class Edge(StrEnum):
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()


class Mission(Struct, kw_only=True, omit_defaults=True):
    scenario: Scenario = Scenario.PITCHED_BATTLE
    attacker: int  # A side. It starts in the south, or in an Extraction the west.
    defender: int
    base: tuple[int, ...] = ()  # The cells of a Base Raid's two buildings.
    cache: int = NOWHERE  # Where it lies, or where its carrier was last seen.
    carrier: int | None = None
    beside: tuple[int, ...] = ()  # The units that began this turn within reach of the cache.
    markers: tuple[int, ...] = ()  # Cells that the rules ignore, for the GM's own use.
    casts: tuple[Cast, ...] = ()  # The generators' dice, until the log has told them.
