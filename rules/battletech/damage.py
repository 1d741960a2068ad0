"""What has been marked off a record sheet. It lasts from battle to battle, until repaired."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeVar

import msgspec
from msgspec import Struct

from rules.battletech.record_sheet import Location, RecordSheet
from rules.battletech.tables import FATAL_WOUNDS
from rules.sheets import Profile

Key = TypeVar("Key")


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
        stored: Profile = msgspec.json.decode(msgspec.json.encode(self))
        return stored

    @property
    def points(self) -> int:
        """Armour and structure together: the campaign's `wounds`."""
        return sum(sum(lost.values()) for lost in (self.armour, self.rear_armour, self.structure))

    def is_hit(self, location: Location, slot: int) -> bool:
        return slot in self.slots.get(location, ())

    def lost_locations(self, sheet: RecordSheet) -> set[Location]:
        return {at for at, full in sheet.structure.items() if self.structure.get(at, 0) >= full}

    def within(self, sheet: RecordSheet) -> "Damage":
        """A copy with no more than this sheet has to lose, and no marks of nothing."""
        slots = {
            at: tuple(index for index in range(len(held)) if self.is_hit(at, index))
            for at, held in sheet.slots.items()
        }
        return Damage(
            armour=_capped(self.armour, sheet.armour),
            rear_armour=_capped(self.rear_armour, sheet.rear_armour),
            structure=_capped(self.structure, sheet.structure),
            slots={at: hit for at, hit in slots.items() if hit},
            shots=_capped(self.shots, {n: held.shots for n, held in enumerate(sheet.bins)}),
            wounds=min(max(self.wounds, 0), FATAL_WOUNDS),
            pilot=self.pilot,
        )


def _capped(lost: Mapping[Key, int], full: Mapping[Key, int]) -> dict[Key, int]:
    return {key: n for key, most in full.items() if (n := min(lost.get(key, 0), most)) > 0}
