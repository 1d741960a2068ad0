"""Unit types, as the file stores them."""

import math

from rules.azgaar.files.contents import Warnings
from rules.azgaar.files.entries import Entry
from rules.azgaar.files.refusals import too_many
from rules.azgaar.files.text import icon_of
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, Arm, UnitType
from rules.azgaar.raising.unit_types import MOST_CREW, MOST_POWER, MOST_UNIT_TYPES

ICONS = {
    Arm.MELEE: "⚔️",
    Arm.RANGED: "🏹",
    Arm.MOUNTED: "🐴",
    Arm.MACHINERY: "💣",
    Arm.NAVAL: "🌊",
    Arm.ARMORED: "🐢",
    Arm.AVIATION: "🦅",
    Arm.MAGICAL: "🔮",
}


def read_unit_types(settings: Entry, warnings: Warnings) -> tuple[UnitType, ...]:
    found: dict[str, UnitType] = {}
    for entry in settings["military"].entries("units"):
        if entry.name() and entry.name() not in found:
            found[entry.name()] = _unit_type(entry, warnings)
        else:
            warnings.add("Unit types with no name of their own were left out", entry.name())
    if len(found) > MOST_UNIT_TYPES:
        raise too_many("unit types", MOST_UNIT_TYPES)
    if not found:
        warnings.add("The file has no unit types, so the generator's five are used")
    return tuple(found.values()) or DEFAULT_UNIT_TYPES


def _unit_type(entry: Entry, warnings: Warnings) -> UnitType:
    name, kind, crew = entry.name(), entry.text("type"), max(entry.whole("crew"), 1)
    known = kind in ICONS
    arm = Arm(kind) if known else Arm.MELEE
    if "levies" in (name, kind) or "goods" in entry:
        warnings.unseen("levies and equipment, which Muster does not raise")
    if not known:
        warnings.add("Unit types of an unknown kind fight as melee, and are never raised", name)
    if known and min(entry.number("rural", -1), entry.number("urban", -1)) < 0:
        warnings.add("Percentages that could not be read were set to 0", name)
    biomes, states, cultures, religions = (
        entry.ids(limit) if limit in entry else None
        for limit in ("biomes", "states", "cultures", "religions")
    )

    def within(value: float, most: float) -> float:
        if value > most:
            warnings.add("Figures too large for a unit type were lowered", name)
        return min(value, most)

    return UnitType(
        name=name,
        icon=read_icon(entry, ICONS[arm], name, warnings),
        rural=within(entry.amount("rural"), 100) if known else 0,
        urban=within(entry.amount("urban"), 100) if known else 0,
        crew=int(within(crew, MOST_CREW)),
        power=within(_power(entry, crew, warnings), MOST_POWER),
        arm=arm,
        separate=entry.flag("separate"),
        biomes=biomes,
        states=states,
        cultures=cultures,
        religions=religions,
    )


def _power(entry: Entry, crew: int, warnings: Warnings) -> float:
    if "power" in entry or "attack" not in entry:
        return entry.amount("power", crew)
    warnings.unseen("power worked out from attack, defence, speed, range and morale")
    strength = (entry.amount("attack") + entry.amount("defense")) / 2
    pace = math.sqrt((entry.amount("speed") + 4.3) / 8.6)
    return strength * pace * (1 + entry.amount("range") / 680) * entry.amount("morale", 1)


def read_icon(entry: Entry, fallback: str, owner: str, warnings: Warnings) -> str:
    icon = icon_of(entry.text("icon"))
    if icon is None:
        warnings.add("Icons that are images or addresses were replaced", owner)
    return icon or fallback
