"""Whether a record sheet and its marks make sense. One from a file may not."""

from collections.abc import Iterator, Mapping

from rules.battletech.damage import Damage
from rules.battletech.equipment import SLOTS
from rules.battletech.record_sheet import (
    MECH_LOCATIONS,
    TORSOS,
    Family,
    Fitting,
    Location,
    RecordSheet,
    Weapon,
)
from rules.battletech.tables import CLUSTERS, FATAL_WOUNDS, TONNAGES
from rules.battletech.units.questions import MOST_MP, MOST_POINTS, MOST_SINKS, WORST_SKILL
from rules.battletech.weapons import MISSILES
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.soundness import distinct, is_name, why_out_of_range, within

_HULL = set(Location) - set(MECH_LOCATIONS)
_MOST_ITEMS = sum(SLOTS.values())


def why_unsound(name: str, sheet: RecordSheet, damage: Damage) -> str:
    """Takes the name of the unit that they belong to."""
    return next(filter(None, _faults(name, sheet, damage)), "")


def _faults(name: str, sheet: RecordSheet, damage: Damage) -> Iterator[str]:
    """Each test may count on those before it."""
    skills = ("gunnery", sheet.gunnery, 0), ("piloting", sheet.piloting, 0)
    yield why_out_of_range(name, skills, WORST_SKILL)
    yield why_out_of_range(name, [("walk MP", sheet.walk, 0), ("jump MP", sheet.jump, 0)], MOST_MP)
    yield why_out_of_range(name, [("heat sinks", sheet.heat_sinks, 0)], MOST_SINKS)
    yield why_out_of_range(name, [("tons", sheet.tons, 1)], max(TONNAGES))
    yield why_out_of_range(name, [("wounds", damage.wounds, 0)], FATAL_WOUNDS)
    if not _has_its_locations(sheet):
        yield f"The armour or the structure of {name} is impossible."
    if not _has_its_fittings(sheet):
        yield f"The weapons, ammunition or critical slots of {name} are impossible."
    if not _fits(damage, sheet):
        yield f"{name} has lost what it never had."


def _has_its_locations(sheet: RecordSheet) -> bool:
    locations = _HULL if sheet.vehicle else set(MECH_LOCATIONS)
    layers = sheet.armour, sheet.rear_armour, sheet.structure
    return (
        sheet.armour.keys() == sheet.structure.keys() == locations
        and sheet.rear_armour.keys() == locations.intersection(TORSOS)
        and sheet.slots.keys() == locations - _HULL
        and all(within(layer.values(), MOST_POINTS) for layer in layers)
        and all(sheet.structure.values())
    )


def _has_its_fittings(sheet: RecordSheet) -> bool:
    counts = {Fitting.WEAPON: len(sheet.mounts), Fitting.AMMUNITION: len(sheet.bins)}
    slots = (slot for held in sheet.slots.values() for slot in held)
    places = {*(m.location for m in sheet.mounts), *(held.location for held in sheet.bins)}
    return (
        within(counts.values(), _MOST_ITEMS)
        and all(len(held) == SLOTS[at] for at, held in sheet.slots.items())
        and all(0 <= slot.item < counts.get(slot.fitting, _MOST_ITEMS) for slot in slots)
        and places <= sheet.structure.keys()
        and all(m.split_into in (None, *sheet.slots) and _fires(m.weapon) for m in sheet.mounts)
        and all(b.shots and within((b.shots, b.blast), HIGHEST_FIGURE) for b in sheet.bins)
    )


def _fires(weapon: Weapon) -> bool:
    return (
        is_name(weapon.name)
        and weapon.damage > 0
        and within((weapon.heat, weapon.damage, weapon.minimum, *weapon.ranges), MOST_POINTS)
        and within([weapon.shots], HIGHEST_FIGURE)
        and (weapon.missiles in CLUSTERS if weapon.family in MISSILES else not weapon.missiles)
        and (weapon.family is not Family.LBX or weapon.damage in CLUSTERS)
    )


def _fits(damage: Damage, sheet: RecordSheet) -> bool:
    def no_more(lost: Mapping[Location, int], full: Mapping[Location, int]) -> bool:
        return all(at in full and 0 <= points <= full[at] for at, points in lost.items())

    return (
        no_more(damage.armour, sheet.armour)
        and no_more(damage.rear_armour, sheet.rear_armour)
        and no_more(damage.structure, sheet.structure)
        and all(
            at in sheet.slots and distinct(hit) and within(hit, SLOTS[at] - 1)
            for at, hit in damage.slots.items()
        )
        and within(damage.shots, len(sheet.bins) - 1)
        and all(0 <= spent <= sheet.bins[n].shots for n, spent in damage.shots.items())
    )
