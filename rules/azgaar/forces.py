"""Kinds of troops, and the regiments that they make up."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Protocol

from msgspec import Struct


class Arm(StrEnum):
    """What the generator calls a unit's type."""

    MELEE = "melee"
    RANGED = "ranged"
    MOUNTED = "mounted"
    MACHINERY = "machinery"
    NAVAL = "naval"
    ARMORED = "armored"
    AVIATION = "aviation"
    MAGICAL = "magical"

    @property
    def label(self) -> str:
        return "Armoured" if self is Arm.ARMORED else self.capitalize()


class UnitType(Struct, frozen=True, kw_only=True):
    name: str  # Regiments refer to it by this.
    icon: str
    rural: float  # Per cent of the people.
    urban: float
    crew: int = 1
    power: float = 1
    arm: Arm = Arm.MELEE
    separate: bool = False
    # The ids that it may be raised in. None allows all.
    biomes: tuple[int, ...] | None = None
    states: tuple[int, ...] | None = None
    cultures: tuple[int, ...] | None = None
    religions: tuple[int, ...] | None = None


DEFAULT_UNIT_TYPES = (
    UnitType(name="infantry", icon="⚔️", rural=0.25, urban=0.2),
    UnitType(name="archers", icon="🏹", rural=0.12, urban=0.2, arm=Arm.RANGED),
    UnitType(name="cavalry", icon="🐴", rural=0.12, urban=0.03, crew=2, power=2, arm=Arm.MOUNTED),
    UnitType(name="artillery", icon="💣", rural=0, urban=0.03, crew=8, power=12, arm=Arm.MACHINERY),
    UnitType(
        name="fleet",
        icon="🌊",
        rural=0,
        urban=0.015,
        crew=100,
        power=50,
        arm=Arm.NAVAL,
        separate=True,
    ),
)


class Regiment(Struct, frozen=True, kw_only=True):
    state: int
    number: int  # Unique within its state only.
    name: str
    icon: str
    troops: dict[str, int]  # By unit type's name, in the generator's order.
    naval: bool
    cell: int  # Its home, which marching does not change.
    x: float
    y: float
    base_x: float
    base_y: float
    angle: float = 0
    note: str = ""  # Plain text.

    @property
    def total(self) -> int:
        return sum(self.troops.values())


class HasTroops(Protocol):
    @property
    def troops(self) -> Mapping[str, int]: ...


def troops_of(holders: Iterable[HasTroops]) -> Counter[str]:
    troops = Counter[str]()
    for each in holders:
        troops.update(each.troops)
    return troops
