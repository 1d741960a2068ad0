"""A 'Mech as it left the factory: the profile on its sheet."""

from enum import StrEnum, auto

import msgspec
from msgspec import Struct

from rules.sheets import Profile


class Location(StrEnum):
    HD = "HD"
    CT = "CT"
    LT = "LT"
    RT = "RT"
    LA = "LA"
    RA = "RA"
    LL = "LL"
    RL = "RL"
    # A vehicle's (G24).
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.value)


_LABELS = {
    Location.HD: "head",
    Location.CT: "centre torso",
    Location.LT: "left torso",
    Location.RT: "right torso",
    Location.LA: "left arm",
    Location.RA: "right arm",
    Location.LL: "left leg",
    Location.RL: "right leg",
    Location.LEFT: "left side",
    Location.RIGHT: "right side",
}
MECH_LOCATIONS = tuple(Location)[:8]
TORSOS = (Location.CT, Location.LT, Location.RT)


class WeightClass(StrEnum):
    LIGHT = auto()
    MEDIUM = auto()
    HEAVY = auto()
    ASSAULT = auto()

    @classmethod
    def of(cls, tons: int) -> "WeightClass":
        """G2."""
        limits = {cls.LIGHT: 35, cls.MEDIUM: 55, cls.HEAVY: 75}
        return next((weight for weight, most in limits.items() if tons <= most), cls.ASSAULT)


class Family(StrEnum):
    """Weapons that follow the same rules (G13)."""

    ENERGY = auto()  # Lasers and PPCs.
    PULSE = auto()
    FLAMER = auto()
    MACHINE_GUN = auto()
    AUTOCANNON = auto()
    ULTRA = auto()
    LBX = auto()
    GAUSS = auto()
    LRM = auto()
    SRM = auto()
    STREAK = auto()


class Weapon(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str  # A Clan weapon's begins with "Clan".
    family: Family
    heat: int
    damage: int  # Of each missile, for a launcher.
    missiles: int = 0
    minimum: int = 0
    ranges: tuple[int, int, int]  # Where short, medium and long end.
    shots: int = 0  # A ton. 0 if it needs no ammunition.
    slots: int = 1

    @property
    def full_damage(self) -> int:
        """With every missile on target."""
        return self.damage * (self.missiles or 1)


class Mount(Struct, frozen=True, kw_only=True, omit_defaults=True):
    weapon: Weapon
    location: Location
    rear: bool = False
    split_into: Location | None = None


class Bin(Struct, frozen=True, kw_only=True, omit_defaults=True):
    feeds: str  # The name of a weapon.
    location: Location
    shots: int
    blast: int  # The damage of each shot if it explodes, which Gauss slugs do not.
    cluster: bool = False


class Fitting(StrEnum):
    """What a critical slot holds."""

    EMPTY = auto()
    FILLER = auto()  # Endo Steel or Ferro-Fibrous.
    CASE = auto()
    ENGINE = auto()
    GYRO = auto()
    COCKPIT = auto()
    SENSORS = auto()
    LIFE_SUPPORT = auto()
    SHOULDER = auto()
    UPPER_ARM = auto()
    LOWER_ARM = auto()
    HAND = auto()
    HIP = auto()
    UPPER_LEG = auto()
    LOWER_LEG = auto()
    FOOT = auto()
    WEAPON = auto()
    AMMUNITION = auto()
    HEAT_SINK = auto()
    JUMP_JET = auto()
    HATCHET = auto()
    TARGETING_COMPUTER = auto()
    INERT = auto()  # Equipment that Muster does not know. It soaks up a hit.


class Slot(Struct, frozen=True, array_like=True):
    fitting: Fitting
    name: str
    item: int = 0  # The index of its mount or bin. The slots of one heat sink share a number too.


class RecordSheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    model: str  # Chassis and variant.
    tons: int
    clan: bool = False
    vehicle: bool = False
    walk: int
    jump: int = 0
    heat_sinks: int = 0
    double_sinks: bool = False
    armour: dict[Location, int]
    rear_armour: dict[Location, int] = {}
    structure: dict[Location, int]
    slots: dict[Location, tuple[Slot, ...]] = {}
    mounts: tuple[Mount, ...] = ()
    bins: tuple[Bin, ...] = ()
    pilot: str = ""
    gunnery: int = 4
    piloting: int = 5

    @classmethod
    def of(cls, profile: Profile) -> "RecordSheet":
        return msgspec.convert(profile, cls)

    def stored(self) -> Profile:
        stored: Profile = msgspec.json.decode(msgspec.json.encode(self))
        return stored

    @property
    def run(self) -> int:
        return (self.walk * 3 + 1) // 2

    @property
    def weight_class(self) -> WeightClass:
        return WeightClass.of(self.tons)

    @property
    def tech_base(self) -> str:
        return "Clan" if self.clan else "Inner Sphere"

    @property
    def icon(self) -> str:
        return "transport" if self.vehicle else f"mech-{self.weight_class}"

    @property
    def total_armour(self) -> int:
        return sum(self.armour.values()) + sum(self.rear_armour.values())

    @property
    def toughness(self) -> int:
        return self.total_armour + sum(self.structure.values())

    @property
    def inert(self) -> tuple[str, ...]:
        """The equipment that Muster does not know. It keeps a 'Mech out of random forces (F5)."""
        slots = (slot for held in self.slots.values() for slot in held)
        return tuple(dict.fromkeys(slot.name for slot in slots if slot.fitting is Fitting.INERT))
