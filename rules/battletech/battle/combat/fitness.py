"""What the marks on a record sheet add up to (G18)."""

from collections import Counter

from msgspec import Struct

from rules.battletech import tables
from rules.battletech.battle.unit import Unit
from rules.battletech.damage import Damage
from rules.battletech.record_sheet import Fitting, Location, RecordSheet
from rules.battletech.tables import LEGS, divided
from rules.working import Term

LEG_ACTUATORS = (Fitting.UPPER_LEG, Fitting.LOWER_LEG, Fitting.FOOT)


class Fitness(Struct, frozen=True, kw_only=True):
    gone: frozenset[Location]
    broken: frozenset[tuple[Location, Fitting]]  # Hit, or lost with the location.
    sound: frozenset[tuple[Location, Fitting]]  # Fitted, and not broken.
    engine_hits: int
    gyro_hits: int
    sensor_hits: int
    blind: bool  # Every sensor slot is hit.
    life_support_hit: bool
    targeting_computer: bool
    mounts: tuple[int, ...]  # Those that are whole.
    bins: tuple[int, ...]
    sinks: int
    leg_sinks: int
    legs: int
    walk: int  # Before heat.
    jump: int
    piloting: tuple[Term, ...]  # The lasting modifiers to every PSR.


def fitness(unit: Unit) -> Fitness:
    """Every rule asks for this, so it is kept with the unit until its marks change."""
    sheet, damage, kept = unit.sheet, unit.damage, unit.__dict__
    found: Fitness
    marks, found = kept.get("fitness", (None, None))
    if marks != (sheet, damage.slots, damage.structure):
        # Lost structure changes nothing until a location has none.
        same_slots = marks and marks[:2] == (sheet, damage.slots)
        if not same_slots or found.gone != damage.lost_locations(sheet):
            found = assess(sheet, damage)
        kept["fitness"] = ((sheet, damage.slots.copy(), damage.structure.copy()), found)
    return found


def assess(sheet: RecordSheet, damage: Damage) -> Fitness:
    gone = damage.lost_locations(sheet)
    gone |= {arm for torso, arm in tables.ARM_OF.items() if torso in gone}
    lost = [
        (where, slots[index])
        for where, slots in sheet.slots.items()
        for index in (range(len(slots)) if where in gone else damage.slots.get(where, ()))
    ]
    hits = Counter(slot.fitting for _, slot in lost)
    broken = frozenset((where, slot.fitting) for where, slot in lost)
    items = {(slot.fitting, slot.item) for _, slot in lost}
    fitted = {(where, slot.fitting) for where, slots in sheet.slots.items() for slot in slots}
    lost_sinks = {(where, slot.item) for where, slot in lost if slot.fitting is Fitting.HEAT_SINK}
    leg_sinks = {
        (leg, slot.item)
        for leg in LEGS
        for slot in sheet.slots.get(leg, ())
        if slot.fitting is Fitting.HEAT_SINK
    }
    legs = sum(leg not in gone for leg in LEGS)
    computer = Fitting.TARGETING_COMPUTER
    sensors = sum(slot.fitting is Fitting.SENSORS for slot in sheet.slots.get(Location.HD, ()))
    return Fitness(
        gone=frozenset(gone),
        broken=broken,
        sound=frozenset(fitted - broken),
        engine_hits=hits[Fitting.ENGINE],
        gyro_hits=hits[Fitting.GYRO],
        sensor_hits=hits[Fitting.SENSORS],
        blind=0 < sensors <= hits[Fitting.SENSORS],
        life_support_hit=Fitting.LIFE_SUPPORT in hits,
        targeting_computer=computer not in hits and any(each is computer for _, each in fitted),
        mounts=tuple(
            index
            for index, mount in enumerate(sheet.mounts)
            if mount.location not in gone and (Fitting.WEAPON, index) not in items
        ),
        bins=tuple(
            index
            for index, each in enumerate(sheet.bins)
            if each.location not in gone and (Fitting.AMMUNITION, index) not in items
        ),
        sinks=max(0, sheet.heat_sinks - len(lost_sinks)),
        leg_sinks=len(leg_sinks - lost_sinks),
        legs=legs,
        walk=_walk(sheet, legs, broken),
        jump=max(0, sheet.jump - hits[Fitting.JUMP_JET]) if legs else 0,
        piloting=_piloting(gone, broken),
    )


def _walk(sheet: RecordSheet, legs: int, broken: frozenset[tuple[Location, Fitting]]) -> int:
    if legs < len(LEGS):
        return min(legs, sheet.walk)
    whole = [leg for leg in LEGS if (leg, Fitting.HIP) not in broken]
    if not whole:
        return 0
    walk = sheet.walk if len(whole) == len(LEGS) else divided(sheet.walk, 2)
    return max(0, walk - sum((leg, part) in broken for leg in whole for part in LEG_ACTUATORS))


def _piloting(gone: set[Location], broken: frozenset[tuple[Location, Fitting]]) -> tuple[Term, ...]:
    terms = [tables.GYRO_HIT] if (Location.CT, Fitting.GYRO) in broken else []
    for leg in LEGS:
        if leg in gone:
            terms.append(tables.LEG_DESTROYED)
        elif (leg, Fitting.HIP) in broken:
            terms.append(tables.HIP_HIT)
        else:
            terms += [tables.ACTUATOR_HIT for part in LEG_ACTUATORS if (leg, part) in broken]
    return tuple(terms)
