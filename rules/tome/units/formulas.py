"""T5 and T45-T58: each of a unit's figures as the rules give it, with its arithmetic."""

import math

from rules.money import COIN, format_money
from rules.overrides import Worked
from rules.tome.house_rules import HouseRules
from rules.tome.stats import Ranged
from rules.tome.units.designs import Design
from rules.tome.units.tables import Mount, Race, Weapon
from rules.working import Term, spell_out, total

FEET_PER_SQUARE = 50
FEET_PER_MOVE = 30
ABILITY_PRICE = 100


def modifier(score: int | None) -> int:
    """R1."""
    return 0 if score is None else (score - 10) // 2


def _at_least(minimum: int, value: int, working: str) -> Worked:
    """R3."""
    if value < minimum:
        return Worked(minimum, f"{working}, raised to the minimum of {minimum}")
    return Worked(value, working)


def _sum(minimum: int, *terms: Term) -> Worked:
    return _at_least(minimum, total(terms), spell_out(terms))


def hp(design: Design, race: Race) -> Worked:
    """T45."""
    terms = [Term(2 * race.hit_dice, f"(twice {race.hit_dice} HD)")]
    if armour := design.armour:
        terms.append(Term(armour.hp, f"{armour.name.lower()} armour"))
    terms.append(Term(design.training.elite, "elite"))
    if mount := design.mount:
        terms.append(Term(mount.hit_dice // 2, f"(half the mount's {mount.hit_dice} HD)"))
    return _sum(1, *terms, Term(-design.training.conscript, "conscripts"))


def _blow(creature: Race | Mount, *, poorly_armed: bool, adds_strength: bool = True) -> Worked:
    bonus = modifier(creature.strength)
    half = math.trunc(bonus / 2) if adds_strength else 0  # R4
    return _sum(
        1,
        Term(1, "base"),
        Term(creature.base_attack, "BAB"),
        Term(half, f"(half the modifier for Str {creature.strength})"),
        Term(-poorly_armed, "poorly armed"),
    )


def damage(design: Design, race: Race) -> Worked:
    """T46, T47, R6."""
    rider = _blow(race, poorly_armed=design.training.poorly_armed)
    if design.mount is None:
        return rider
    mount = _blow(design.mount, poorly_armed=False)
    if mount.value > rider.value:
        terms = (
            Term(mount.value, "mount"),
            Term(rider.value // 2, f"(half the rider's {rider.value})"),
        )
    else:
        terms = (
            Term(rider.value, "rider"),
            Term(mount.value // 2, f"(half the mount's {mount.value})"),
        )
    working = f"{spell_out(terms)}. Rider: {rider.working}. Mount: {mount.working}"
    return Worked(total(terms), working)


def move(design: Design, race: Race, house_rules: HouseRules) -> Worked:
    """T48, R5, H1."""
    speed = (design.mount or race).speed
    pace = f"{speed} ft {'mount ' if design.mount else ''}speed ÷ {FEET_PER_MOVE}"
    if house_rules.faster_mounts:
        return _at_least(1, math.ceil(speed / FEET_PER_MOVE), f"{pace}, rounded up (H1)")
    return _at_least(1, speed // FEET_PER_MOVE, f"{pace}, rounded down")


def morale(design: Design, race: Race) -> Worked:
    """T49."""
    return _sum(
        0,
        Term(race.hit_dice, "HD"),
        Term(modifier(race.wisdom), f"for Wis {race.wisdom}"),
        Term(-design.training.conscript, "conscripts"),
    )


def dr(race: Race) -> Worked:
    """T58."""
    return Worked(race.dr // 5, f"Racial DR {race.dr} ÷ 5, rounded down")


def ranged_damage(design: Design, race: Race, weapon: Weapon) -> Worked:
    """T56, R11."""
    return _blow(
        race, poorly_armed=design.training.poorly_armed, adds_strength=weapon.adds_strength
    )


def ranged(weapon: Weapon, damage: int) -> Ranged:
    """T57, R12."""
    increment = max(1, weapon.feet // FEET_PER_SQUARE)
    return Ranged(damage, increment, min(weapon.cap, damage * increment), weapon.needs_set)


def leader_cr(race: Race | None, damage: int) -> Worked:
    """T5, R7."""
    if race is None:
        return Worked(damage, f"{damage} Damage, with no racial CR to add")
    rounded = "" if race.cr.denominator == 1 else ", rounded down"
    return Worked(math.floor(race.cr + damage), f"{race.cr} racial CR + {damage} Damage{rounded}")


def levy(design: Design, damage: int, hp: int) -> Worked:
    """T51, R8."""
    free: list[str] = []
    bought = ["Lancer"] if design.training.lancer else []
    if design.weapon:
        (free if design.free_weapon else bought).append(design.weapon.name)
    for ability in design.abilities:
        (free if ability.is_natural_to(design.race) else bought).append(ability.name)
    terms = [Term(damage * hp * 10, f"({damage} Damage × {hp} HP × 10)")]
    terms += [Term(ABILITY_PRICE, name) for name in bought]
    gifts = f". Free to this race: {', '.join(free)}" if free else ""
    return Worked(total(terms) * COIN, spell_out(terms) + gifts)


def months(race: Race | None, levy: int) -> Worked:
    """T52, R9."""
    intelligence = race.intelligence if race else None
    return _sum(
        1,
        Term(math.ceil(levy / (100 * COIN)), f"({format_money(levy)} levy ÷ 100, rounded up)"),
        Term(-modifier(intelligence), f"for Int {intelligence}"),
    )


def upkeep(levy: int) -> Worked:
    """T53."""
    return Worked(levy // 10, f"{format_money(levy)} levy ÷ 10")
