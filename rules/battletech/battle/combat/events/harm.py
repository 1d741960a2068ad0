"""Damage, and what it breaks."""

from msgspec import Struct

from rules.battletech.battle.fact import Fact
from rules.battletech.battle.referee import Throw
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Status
from rules.battletech.record_sheet import Location


class Hit(Struct, frozen=True, omit_defaults=True):
    """One group of damage, where it first landed."""

    location: Location
    points: int
    rolls: tuple[Throw, ...] = ()  # For the location. A floating critical has two.
    rear: bool = False
    covered: bool = False  # Partial cover took it.


class NoCritical(Struct, frozen=True, array_like=True):
    location: Location
    roll: Throw


class Harm(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A run of hits on one unit. The three tables give the new losses, where they changed."""

    unit: int
    by: int | None = None
    hits: tuple[Hit, ...] = ()
    armour: dict[Location, int] = {}
    rear_armour: dict[Location, int] = {}
    structure: dict[Location, int] = {}
    destroyed: tuple[Location, ...] = ()
    spared: tuple[NoCritical, ...] = ()
    taken: int = 0  # As it counts toward a PSR.
    lost: int = 0  # Armour and structure, with all that a destroyed location still had.


class Harmful(Fact, frozen=True, kw_only=True):
    """An event that tells its damage in the same line."""

    harm: Harm | None = None

    def apply(self, state: State) -> None:
        if harm := self.harm:
            unit = state.unit[harm.unit]
            unit.damage.armour.update(harm.armour)
            unit.damage.rear_armour.update(harm.rear_armour)
            unit.damage.structure.update(harm.structure)
            unit.battering += harm.taken


class DamageTaken(Harmful, frozen=True, kw_only=True):
    unit: int
    cause: str = ""  # Empty for the rest of an attack that a critical hit broke into.


class BlownOff(Harmful, frozen=True, kw_only=True):
    unit: int
    location: Location
    roll: Throw


class Exploded(Fact, frozen=True, kw_only=True):
    unit: int
    what: str
    damage: int
    working: str = ""
    bin: int | None = None

    def apply(self, state: State) -> None:
        if self.bin is not None:
            unit = state.unit[self.unit]
            unit.damage.shots[self.bin] = unit.sheet.bins[self.bin].shots


class CriticalsRolled(Fact, frozen=True):
    unit: int
    location: Location
    roll: Throw
    count: int
    wasted: bool = False  # There was nothing there to hit.


class SlotHit(Fact, frozen=True):
    unit: int
    location: Location
    slot: int
    name: str
    dice: tuple[Throw, ...]  # Each try at picking it.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        slots = unit.damage.slots
        slots[self.location] = tuple(sorted((*slots.get(self.location, ()), self.slot)))
        unit.breached += (self.location,)


class VehicleCritical(Fact, frozen=True):
    unit: int
    roll: Throw
    lost: tuple[int, ...] = ()  # Mounts.
    fatal: bool = False

    def apply(self, state: State) -> None:
        state.unit[self.unit].jammed += self.lost


class MotiveRolled(Fact, frozen=True):
    unit: int
    roll: Throw
    modifier: int
    before: int  # Cruise MP.
    after: int
    stalled: bool = False

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.cruise_lost += self.before - self.after
        unit.stalled |= self.stalled


class PutOut(Fact, frozen=True):
    unit: int
    why: str

    def apply(self, state: State) -> None:
        state.unit[self.unit].status = Status.DESTROYED


FACTS = (
    DamageTaken,
    BlownOff,
    Exploded,
    CriticalsRolled,
    SlotHit,
    VehicleCritical,
    MotiveRolled,
    PutOut,
)
