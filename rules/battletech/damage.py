"""What has been marked off a record sheet. It lasts from battle to battle, until repaired."""

from enum import StrEnum, auto

import msgspec
from msgspec import Struct

from rules.battletech.record_sheet import Location
from rules.sheets import Profile


class Pilot(StrEnum):
    ABOARD = auto()
    EJECTED = auto()
    DEAD = auto()


class Damage(Struct, kw_only=True, omit_defaults=True):
    """Each figure is what is lost, so an empty one is a 'Mech in perfect order."""

    armour: dict[Location, int] = {}
    rear_armour: dict[Location, int] = {}
    structure: dict[Location, int] = {}
    slots: dict[Location, tuple[int, ...]] = {}  # Those hit, counted from 0.
    shots: dict[int, int] = {}  # By the bin's index.
    wounds: int = 0
    pilot: Pilot = Pilot.ABOARD

    @classmethod
    def of(cls, condition: Profile) -> "Damage":
        return msgspec.convert(condition, cls, str_keys=True)

    def stored(self) -> Profile:
        stored: Profile = msgspec.to_builtins(self, str_keys=True)
        return stored

    @property
    def points(self) -> int:
        """Armour and structure together: the campaign's `wounds`."""
        return sum(sum(lost.values()) for lost in (self.armour, self.rear_armour, self.structure))
