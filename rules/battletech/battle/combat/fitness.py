"""What a unit can still do, given its damage and heat (G18, G20, B23)."""

from collections import Counter

from msgspec import Struct

from rules.battletech import tables
from rules.battletech.battle.unit import Status, Unit
from rules.battletech.damage import Damage
from rules.battletech.record_sheet import Family, Fitting, Location, RecordSheet, Weapon
from rules.battletech.tables import LEGS, divided, step
from rules.working import Term

LEG_ACTUATORS = (Fitting.UPPER_LEG, Fitting.LOWER_LEG, Fitting.FOOT)
CRIPPLING_WOUNDS = 4
HARMLESS = 5  # E15: a 'Mech that can deal no more than this is crippled.
_ACTIVE = Status.ACTIVE


class Fitness(Struct, frozen=True, kw_only=True):
    """What the marks on a record sheet add up to."""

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
    marks, found = kept.get("fitness", (None, None))
    if marks != (sheet, damage.slots, damage.structure):
        found = assess(sheet, damage)
        kept["fitness"] = ((sheet, damage.slots.copy(), damage.structure.copy()), found)
    known: Fitness = found
    return known


def assess(sheet: RecordSheet, damage: Damage) -> Fitness:
    gone = {where for where, lost in damage.structure.items() if lost >= sheet.structure[where]}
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


def is_immobile(unit: Unit) -> bool:
    return unit.shut_down or unit.unconscious or unit.stalled


def can_act(unit: Unit) -> bool:
    """It is in the battle, powered and awake. A stalled vehicle can still fire."""
    return unit.status is _ACTIVE and not (unit.shut_down or unit.unconscious)


def walk_mp(unit: Unit) -> int:
    if is_immobile(unit):
        return 0
    return max(0, fitness(unit).walk - unit.cruise_lost - step(tables.HEAT_SLOWS, unit.heat))


def run_mp(unit: Unit) -> int:
    """0 on one leg, when it cannot run."""
    return divided(walk_mp(unit) * 3, 2) if fitness(unit).legs == len(LEGS) else 0


def jump_mp(unit: Unit) -> int:
    """What its jets give. Whether it may jump from where it is, or prone, is for the caller."""
    return 0 if is_immobile(unit) else fitness(unit).jump


def shots_in(unit: Unit, index: int) -> int:
    """What one bin still holds."""
    return unit.sheet.bins[index].shots - unit.damage.shots.get(index, 0)


def feeding(unit: Unit, weapon: Weapon, cluster: bool | None = None) -> list[int]:
    """The bins that can feed a weapon: of slugs, of cluster shot, or by default of either."""
    bins = unit.sheet.bins
    return [
        index
        for index in fitness(unit).bins
        if bins[index].feeds == weapon.name
        and cluster in (None, bins[index].cluster)
        and shots_in(unit, index) > 0
    ]


def shots_left(unit: Unit, weapon: Weapon, cluster: bool | None = None) -> int:
    return sum([shots_in(unit, index) for index in feeding(unit, weapon, cluster)])


def working_weapons(unit: Unit) -> list[int]:
    """The mounts that are whole, not jammed, and have ammunition if they need it."""
    mounts = unit.sheet.mounts
    return [
        index
        for index in fitness(unit).mounts
        if index not in unit.jammed
        and (not mounts[index].weapon.shots or feeding(unit, mounts[index].weapon))
    ]


def firepower(unit: Unit) -> int:
    """E15: the most that its working weapons could deal in a turn."""
    most = 0
    for index in working_weapons(unit):
        weapon = unit.sheet.mounts[index].weapon
        shells = min(2, shots_left(unit, weapon)) if weapon.family is Family.ULTRA else 1
        most += weapon.damage * (weapon.missiles or shells)
    return most


def why_crippled(unit: Unit) -> str:
    """B23's one test, as words that follow "crippled by". Empty if it is not."""
    if unit.sheet.vehicle:
        return ""
    fit = fitness(unit)
    if unit.damage.wounds >= CRIPPLING_WOUNDS:
        return "its pilot's wounds"
    if fit.blind:
        return "the loss of its sensors"
    if fit.engine_hits > 1:
        return "two engine hits"
    if fit.engine_hits and fit.gyro_hits:
        return "hits to its gyro and engine"
    return "a lack of firepower" if firepower(unit) <= HARMLESS else ""


def is_crippled(unit: Unit) -> bool:
    return bool(why_crippled(unit))
