"""What a unit can still do, given its damage and heat (G18, G20, B23)."""

from rules.battletech import tables
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.unit import Status, Unit
from rules.battletech.record_sheet import Family, Weapon
from rules.battletech.tables import CRIPPLING_WOUNDS, HARMLESS, LEGS, divided, step

_ACTIVE = Status.ACTIVE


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
