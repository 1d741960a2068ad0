"""To-hit numbers: gunnery, attacker, target, other and range (B16, B29, G12)."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from msgspec import Struct

from rules.battletech import tables
from rules.battletech.battle.combat.capability import (
    can_act,
    is_immobile,
    shots_left,
    working_weapons,
)
from rules.battletech.battle.combat.fitness import fitness
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Mode, Movement, Shot, Target, Unit
from rules.battletech.record_sheet import Family, Fitting, Location, Mount, Weapon
from rules.battletech.tables import ARMS, LEGS, MOVED, Side, step
from rules.working import Term

_OWN = {mode: Term(tables.ATTACKER_MOVEMENT[mode], f"attacker {MOVED[mode]}") for mode in Mode}
_IMMOBILE = Term(tables.IMMOBILE, "target immobile")
_DIRECT = {Family.ENERGY, Family.PULSE, Family.GAUSS, Family.AUTOCANNON, Family.ULTRA, Family.LBX}
_SINGLE = ((False, False),)


class Situation(Struct, frozen=True):
    """How a target lies from its attacker, whether a board or a person says so."""

    distance: int = 1
    side: Side = Side.FRONT  # That is struck.
    woods: int = 0  # The points in between.
    target_woods: int = 0  # The points in the target's own hex.
    partial_cover: bool = False
    secondary: int = 0  # For each further target: 1 if it is in front, or else 2.
    rise: int = 0  # The target's floor less the attacker's, for physical attacks.


def attacker_movement(movement: Movement) -> Term:
    return _OWN[movement.mode]


@cache
def target_movement(movement: Movement) -> Term:
    """The TMM."""
    jumped = movement.mode is Mode.JUMP
    amount = step(tables.TARGET_MOVEMENT, movement.hexes) + jumped * tables.TARGET_JUMPED
    return Term(amount, f"target {'jumped' if jumped else 'moved'} {movement.hexes}")


def target_terms(target: Unit | None, distance: int) -> tuple[Term, ...]:
    """A target's TMM, and its being prone or immobile. None is a building."""
    if target is None:
        return (_IMMOBILE,)
    terms: tuple[Term, ...] = (target_movement(target.movement),)
    if target.prone:
        amount = tables.PRONE_ADJACENT if distance <= 1 else tables.PRONE_AFAR
        terms += (Term(amount, "target prone"),)
    return (*terms, _IMMOBILE) if is_immobile(target) else terms


@cache
def range_terms(weapon: Weapon, distance: int, revised: bool) -> tuple[Term, ...]:
    """Empty if it is out of range."""
    bands = tables.REVISED_RANGES if revised else tables.RANGES
    limits = (*weapon.ranges, 2 * weapon.ranges[1])  # E11
    for (band, amount), limit in zip(bands.items(), limits, strict=False):
        if distance <= limit:
            term = Term(amount, f"{band} range")
            if distance <= weapon.minimum:
                return term, Term(weapon.minimum - distance + 1, "minimum range")
            return (term,)
    return ()


def gator(terms: Iterable[Term]) -> dict[str, list[Term]]:
    """A shot's terms under the five headings, in order."""
    gunnery, attacker, target, *rest = terms
    groups = {"Gunnery": [gunnery], "Attacker": [attacker], "Target": [target]}
    groups |= {"Other": [], "Range": []}
    for term in rest:
        groups["Range" if term.reason.endswith(" range") else "Other"].append(term)
    return groups


def why_cannot_fire(unit: Unit) -> str:
    """Words that follow the unit's name, or empty if it can."""
    if not can_act(unit):
        return "cannot act"
    fit = fitness(unit)
    if fit.sensor_hits > 1:
        return "has lost its sensors"
    if unit.prone and not fit.gone.isdisjoint(ARMS):
        return "is prone, and needs both arms to fire"
    return ""


def propping_arm(unit: Unit) -> Location:
    """The arm that a prone 'Mech can best spare (G12)."""
    mounts = [unit.sheet.mounts[index] for index in working_weapons(unit)]

    def worth(arm: Location) -> int:
        held = (mount.weapon for mount in mounts if arm in (mount.location, mount.split_into))
        return sum(weapon.damage * (weapon.missiles or 1) for weapon in held)

    return min(ARMS, key=worth)


def possible_shots(
    state: State, unit: Unit, target: Target, situation: Situation, prop: Location | None = None
) -> list[Shot]:
    """Each way to fire each working weapon that is in range, in record-sheet order.

    Arcs and line of sight are for the caller. Numbers above 12 are listed, but cannot be
    declared. A prone 'Mech leans on `prop`, by default its `propping_arm`.
    """
    if why_cannot_fire(unit):
        return []
    victim = None if target.unit is None else state.unit[target.unit]
    shared = _shared_terms(unit, victim, situation)
    base = sum([term.amount for term in shared])
    barred = {prop or propping_arm(unit), *LEGS} if unit.prone else ()
    certain = victim is None and situation.distance <= 1  # G23
    revised, side, cover = state.house_rules.revised_ranges, situation.side, situation.partial_cover
    shots = []
    for index in working_weapons(unit):
        mount = unit.sheet.mounts[index]
        reach = range_terms(mount.weapon, situation.distance, revised)
        if not reach or mount.location in barred or mount.split_into in barred:
            continue
        for double, cluster in _modes(unit, mount.weapon):
            own = (*_weapon_terms(unit, mount, cluster), *reach)
            number = 0 if certain else base + sum([term.amount for term in own])
            shots.append(Shot(index, target, shared + own, number, side, cover, double, cluster))
    return shots


def _modes(unit: Unit, weapon: Weapon) -> tuple[tuple[bool, bool], ...]:
    """Whether it fires twice, and whether it fires pellets."""
    if weapon.family is Family.ULTRA and shots_left(unit, weapon) > 1:
        return (False, False), (True, False)
    if weapon.family is Family.LBX:
        return tuple((False, kind) for kind in (False, True) if shots_left(unit, weapon, kind))
    return _SINGLE


def _shared_terms(unit: Unit, victim: Unit | None, situation: Situation) -> tuple[Term, ...]:
    others = (
        (situation.woods + situation.target_woods, "woods"),
        (tables.PARTIAL_COVER * situation.partial_cover, "partial cover"),
        (situation.secondary, "secondary target"),
        (tables.ATTACKER_PRONE * unit.prone, "attacker prone"),
        (step(tables.HEAT_SPOILS_AIM, unit.heat), "heat"),
        (2 * fitness(unit).sensor_hits, "sensor hit"),
    )
    return (
        Term(unit.sheet.gunnery, "gunnery"),
        _OWN[unit.movement.mode],
        *target_terms(victim, situation.distance),
        *[Term(amount, reason) for amount, reason in others if amount],
    )


def _weapon_terms(unit: Unit, mount: Mount, cluster: bool) -> list[Term]:
    fit, family, terms = fitness(unit), mount.weapon.family, []
    if fit.broken:
        arm = mount.split_into if mount.split_into in ARMS else mount.location
        if (arm, Fitting.SHOULDER) in fit.broken:
            terms.append(Term(4, "shoulder hit"))
        elif hits := sum((arm, a) in fit.broken for a in (Fitting.UPPER_ARM, Fitting.LOWER_ARM)):
            terms.append(Term(hits, "arm actuator hit"))
    if family is Family.PULSE:
        terms.append(Term(-2, "pulse laser"))
    if cluster:
        terms.append(Term(-1, "cluster shot"))
    elif fit.targeting_computer and family in _DIRECT:
        terms.append(Term(-1, "targeting computer"))
    return terms


def shot_heat(unit: Unit, shot: Shot) -> int:
    """In full, though a Streak that misses makes none."""
    return unit.sheet.mounts[shot.mount].weapon.heat * (1 + shot.double)


def mean_damage(state: State, unit: Unit, shot: Shot) -> Fraction:
    """If it hits. `tables.chance(shot.number)` is the chance of that."""
    weapon = unit.sheet.mounts[shot.mount].weapon
    return _mean(weapon, shot.double, shot.cluster, state.house_rules.cluster_dice)


@cache
def _mean(weapon: Weapon, double: bool, cluster: bool, cluster_dice: bool) -> Fraction:
    hit, miss = Fraction(2, 3), Fraction(1, 3)  # Of one of B28's dice.
    if cluster:
        return tables.mean_cluster(weapon.damage)
    if double:
        return weapon.damage * tables.mean_cluster(2)
    if weapon.family is Family.STREAK or not weapon.missiles:
        return Fraction(weapon.damage * (weapon.missiles or 1))
    if not cluster_dice:
        return weapon.damage * tables.mean_cluster(weapon.missiles)
    if weapon.family is Family.LRM:
        return weapon.missiles // tables.GROUP * (tables.GROUP * hit + tables.FAILED_LRM_DIE * miss)
    return weapon.damage * (weapon.missiles * hit + miss**weapon.missiles)
