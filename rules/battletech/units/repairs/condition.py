"""Keeping a 'Mech's damage true to its sheet, and what that damage stops it from doing."""

from collections.abc import Mapping, Sequence

from rules.battletech.damage import Damage, Pilot
from rules.battletech.record_sheet import Fitting, Location, RecordSheet
from rules.battletech.tables import FATAL_ENGINE_HITS, FATAL_GYRO_HITS, FATAL_WOUNDS, LEGS
from rules.sheets import Profile, Sheet

# What is lost in each location, and the most that may be.
Layer = tuple[dict[Location, int], Mapping[Location, int]]


def wounds(condition: Profile) -> int:
    return Damage.of(condition).points


def fitted(sheet: Sheet, condition: Profile, wounds: int | None = None) -> Profile:
    mech = RecordSheet.of(sheet.profile)
    damage = Damage.of(condition).within(mech)
    if wounds is not None:
        _heal(damage, wounds)
        _hurt(mech, damage, wounds)
    return damage.within(mech).stored()


def is_beyond_repair(sheet: Sheet, condition: Profile) -> bool:
    """Whether it is cored."""
    mech = RecordSheet.of(sheet.profile)
    return bool(_vitals(mech) & Damage.of(condition).lost_locations(mech))


def salvaged(sheet: Sheet, condition: Profile) -> Profile:
    mech, damage = RecordSheet.of(sheet.profile), Damage.of(condition)
    for location in _vitals(mech) & damage.lost_locations(mech):
        damage.structure[location] = mech.structure[location] - 1
    return damage.within(mech).stored()


def why_unfit(sheet: Sheet, condition: Profile) -> str:
    mech, damage = RecordSheet.of(sheet.profile), Damage.of(condition)
    lost = damage.lost_locations(mech)

    def hits(fitting: Fitting) -> int:
        return sum(
            slot.fitting is fitting and (location in lost or damage.is_hit(location, index))
            for location, slots in mech.slots.items()
            for index, slot in enumerate(slots)
        )

    faults = {
        "its pilot is dead": damage.pilot is Pilot.DEAD or damage.wounds >= FATAL_WOUNDS,
        "its pilot has ejected": damage.pilot is Pilot.EJECTED,
        "its cockpit is destroyed": hits(Fitting.COCKPIT),
        "its engine is destroyed": hits(Fitting.ENGINE) >= FATAL_ENGINE_HITS,
        "its gyro is destroyed": hits(Fitting.GYRO) >= FATAL_GYRO_HITS,
        "it has no legs": lost.issuperset(LEGS),
    }
    return next((fault for fault, applies in faults.items() if applies), "")


def _vitals(mech: RecordSheet) -> set[Location]:
    """G24: a vehicle cannot lose any location."""
    return set(mech.structure) if mech.vehicle else {Location.CT}


def _heal(damage: Damage, wounds: int) -> None:
    """From the inside out, the worst first."""
    for lost in (damage.structure, damage.rear_armour, damage.armour):
        for _ in range(min(damage.points - wounds, sum(lost.values()))):
            lost[max(lost, key=lost.__getitem__)] -= 1


def _hurt(mech: RecordSheet, damage: Damage, wounds: int) -> None:
    """Armour goes first, evenly. No location is lost while another has a point to spare."""
    spare = {location: points - 1 for location, points in mech.structure.items()}
    outer = {at: points for at, points in mech.structure.items() if at not in _vitals(mech)}
    stages: Sequence[Sequence[Layer]] = (
        [(damage.armour, mech.armour), (damage.rear_armour, mech.rear_armour)],
        [(damage.structure, spare)],
        [(damage.structure, dict(reversed(outer.items())))],
        [(damage.structure, mech.structure)],
    )
    for layers in stages:
        places = [(lost, at, most) for lost, full in layers for at, most in full.items() if most]
        while places and damage.points < wounds:
            lost, at, most = min(places, key=lambda place: place[0].get(place[1], 0) / place[2])
            if lost.get(at, 0) >= most:
                break
            lost[at] = lost.get(at, 0) + 1
