"""A record sheet, as the pages draw it."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from rules.battletech.damage import Damage
from rules.battletech.heat_scale import HOTTEST, STEPS, HeatStep, in_force
from rules.battletech.plates import HULL, MECH, Plate, Shape
from rules.battletech.record_sheet import Bin, Fitting, Location, Mount, RecordSheet, Slot
from rules.battletech.tables import CONSCIOUSNESS, FATAL_WOUNDS
from rules.exhibit import Exhibit

SLOT_ORDER = ("LA", "LT", "CT", "RT", "RA", "HD", "LL", "RL")


class View(NamedTuple):
    key: str
    title: str
    plates: list[Plate]

    @property
    def reading(self) -> str:
        return ", ".join(f"{each.at.label} {each.left} of {each.full}" for each in self.plates)


class WeaponLine(NamedTuple):
    mount: Mount
    is_lost: bool


class BinLine(NamedTuple):
    bin: Bin
    left: int


class Bay(NamedTuple):
    """A location's critical slots, each with whether it is out of action."""

    at: Location
    slots: list[tuple[Slot, bool]]


class RecordSheetExhibit(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "battletech/record_sheet"

    sheet: RecordSheet
    damage: Damage
    heat: int = 0
    in_full: bool = False  # With pips to mark and nothing folded away. Else it fits a side panel.

    @property
    def views(self) -> list[View]:
        sheet, damage = self.sheet, self.damage
        shapes: Mapping[Location, Shape] = HULL if sheet.vehicle else MECH
        gone = damage.lost_locations(sheet)
        layers = (
            ("front", "Armour", sheet.armour, damage.armour),
            ("rear", "Rear", sheet.rear_armour, damage.rear_armour),
            ("inner", "Structure", sheet.structure, damage.structure),
        )

        def plate(at: Location, full: int, lost: int) -> Plate:
            return Plate(at, shapes[at], full, 0 if at in gone else max(full - lost, 0), at in gone)

        return [
            View(key, title, [plate(at, full[at], lost.get(at, 0)) for at in shapes if at in full])
            for key, title, full, lost in layers
            if full
        ]

    @property
    def weapons(self) -> list[WeaponLine]:
        lost = self._lost(Fitting.WEAPON)
        return [WeaponLine(mount, index in lost) for index, mount in enumerate(self.sheet.mounts)]

    @property
    def bins(self) -> list[BinLine]:
        lost, spent = self._lost(Fitting.AMMUNITION), self.damage.shots
        return [
            BinLine(held, 0 if index in lost else held.shots - spent.get(index, 0))
            for index, held in enumerate(self.sheet.bins)
        ]

    @property
    def bays(self) -> list[Bay]:
        slots, damage = self.sheet.slots, self.damage
        gone = damage.lost_locations(self.sheet)
        return [
            Bay(at, [(one, at in gone or damage.is_hit(at, n)) for n, one in enumerate(slots[at])])
            for at in map(Location, SLOT_ORDER)
            if at in slots
        ]

    @property
    def hits(self) -> int:
        return sum(map(len, self.damage.slots.values()))

    @property
    def wound_boxes(self) -> list[tuple[str, bool]]:
        """G21: the roll to stay awake at each wound, and whether the pilot has it."""
        rolls = [f"{CONSCIOUSNESS[wound]}+" for wound in range(1, FATAL_WOUNDS)]
        return [(roll, n < self.damage.wounds) for n, roll in enumerate([*rolls, "Dead"])]

    @property
    def degrees(self) -> range:
        return range(1, HOTTEST + 1)

    @property
    def heat_steps(self) -> tuple[HeatStep, ...]:
        return STEPS

    @property
    def heat_effects(self) -> list[HeatStep]:
        return in_force(self.heat)

    def _lost(self, fitting: Fitting) -> set[int]:
        slots = (each for bay in self.bays for each in bay.slots)
        return {slot.item for slot, is_out in slots if is_out and slot.fitting is fitting}
