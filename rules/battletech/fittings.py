"""What a critical slot's name means, however it is spelt (F4)."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.battletech.record_sheet import Fitting, Weapon
from rules.battletech.weapons import Ammunition, ammunition_named, squashed, weapon_named

REAR = " (R)"


@dataclass(frozen=True)
class Part:
    name: str  # As Muster spells it.
    fitting: Fitting
    slots: int = 1  # That one of them fills.
    weapon: Weapon | None = None
    rear: bool = False
    ammunition: Ammunition | None = None


EMPTY = Part("Empty", Fitting.EMPTY)
EQUIPMENT = (
    Part("Heat Sink", Fitting.HEAT_SINK),
    Part("Double Heat Sink", Fitting.HEAT_SINK, slots=3),
    Part("Clan Double Heat Sink", Fitting.HEAT_SINK, slots=2),
    Part("Jump Jet", Fitting.JUMP_JET),
    Part("Hatchet", Fitting.HATCHET),
    Part("CASE", Fitting.CASE),
    Part("Targeting Computer", Fitting.TARGETING_COMPUTER),
    Part("Endo Steel", Fitting.FILLER),
    Part("Ferro-Fibrous", Fitting.FILLER),
)
SYSTEMS = (
    Part("Engine", Fitting.ENGINE),
    Part("Gyro", Fitting.GYRO),
    Part("Cockpit", Fitting.COCKPIT),
    Part("Sensors", Fitting.SENSORS),
    Part("Life Support", Fitting.LIFE_SUPPORT),
    Part("Shoulder", Fitting.SHOULDER),
    Part("Upper Arm Actuator", Fitting.UPPER_ARM),
    Part("Lower Arm Actuator", Fitting.LOWER_ARM),
    Part("Hand Actuator", Fitting.HAND),
    Part("Hip", Fitting.HIP),
    Part("Upper Leg Actuator", Fitting.UPPER_LEG),
    Part("Lower Leg Actuator", Fitting.LOWER_LEG),
    Part("Foot Actuator", Fitting.FOOT),
)

_PARTS = {squashed(part.name): part for part in (EMPTY, *EQUIPMENT, *SYSTEMS)}
_PARTS |= {"": EMPTY, "fusionengine": _PARTS["engine"], "singleheatsink": _PARTS["heatsink"]}
_SUFFIX = re.compile(r"\((?:r|rear|t|omnipod|split|armored)\)", re.IGNORECASE)
_TECH_BASE = re.compile(r"^(?:is|clan|cl)")


@lru_cache(maxsize=4096)
def part_named(text: str) -> Part:
    """Whatever Muster does not know is inert, under the name that it was given."""
    name = " ".join(_SUFFIX.sub(" ", text).split())
    if weapon := weapon_named(name):
        rear = "(r)" in text.lower() or "(rear)" in text.lower()
        return Part(weapon.name + REAR * rear, Fitting.WEAPON, weapon.slots, weapon, rear)
    if ammunition := ammunition_named(name):
        return Part(ammunition.name, Fitting.AMMUNITION, ammunition=ammunition)
    key = squashed(name)
    bare = _TECH_BASE.sub("", key)
    spellings = [f"clan{bare}", bare] if key.startswith("cl") else [bare]
    return next((_PARTS[each] for each in spellings if each in _PARTS), Part(name, Fitting.INERT))
