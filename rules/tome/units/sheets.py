"""Turns a design into its sheet. Later figures follow from earlier ones that the GM overrode."""

from collections.abc import Sequence

import msgspec

from rules.calendar import Span
from rules.money import format_money
from rules.overrides import BY_HAND, Worked, settle
from rules.questions import Answers
from rules.sheets import Part, Profile, Sheet
from rules.tome.house_rules import HouseRules
from rules.tome.stats import Ability, Ranged, Stats
from rules.tome.units import formulas
from rules.tome.units.designs import NO_MORALE, Design
from rules.tome.units.meanings import own_meanings
from rules.tome.units.tables import Race, Weapon
from rules.words import counted
from rules.working import Figure


def sheet(design: Answers, parts: Sequence[Part], house_rules: Answers) -> Sheet:
    return _sheet(Design.of(design, parts), HouseRules.of(house_rules))


def _sheet(design: Design, house_rules: HouseRules) -> Sheet:
    race, given = design.race, design.overrides
    hp = settle("hp", "HP", formulas.hp(design, race) if race else None, given.hp)
    damage = settle(
        "damage", "Damage", formulas.damage(design, race) if race else None, given.damage
    )
    move = settle(
        "move", "Move", formulas.move(design, race, house_rules) if race else None, given.move
    )
    morale = _morale(design)
    dr = settle("dr", "DR", formulas.dr(race) if race else None, given.dr)
    leader = settle(
        "leader_cr", "Leader CR", formulas.leader_cr(race, damage.value), given.leader_cr
    )
    figures = [hp.figure, damage.figure, move.figure, morale]
    if dr.value or (race and race.dr):
        figures.append(dr.figure)
    ranged = None
    if design.weapon:
        ranged, figure = _ranged(design, design.weapon, damage.value)
        figures.append(figure)

    levy = settle(
        "levy", "Levy", formulas.levy(design, damage.value, hp.value), given.levy, format_money
    )
    months = settle("months", "Training", formulas.months(race, levy.value), given.months, _months)
    upkeep = settle("upkeep", "Upkeep", formulas.upkeep(levy.value), given.upkeep, format_money)

    stats = Stats(
        hp=hp.value,
        damage=damage.value,
        move=move.value,
        morale=morale.value,
        leader_cr=leader.value,
        dr=dr.value,
        ranged=ranged,
        lancer=design.training.lancer,
        mindless=design.mindless,
        gargantuan=design.gargantuan,
        abilities=tuple(
            Ability(own.name, own.text or "", own.needs_set) for own in design.abilities
        ),
    )
    return Sheet(
        stats=(*figures, leader.figure),
        costs=(levy.figure, months.figure, upkeep.figure),
        price=levy.value,
        training=Span(months=months.value),
        pay=upkeep.value,
        toughness=hp.value,
        tags=_tags(design),
        meanings=own_meanings(design),
        icon=design.icon or _icon(design),
        waiver=_waiver(race) if race else "",
        # By way of JSON, so that a stored profile equals a fresh one.
        profile=msgspec.json.decode(msgspec.json.encode(stats), type=Profile),
    )


def _months(months: int) -> str:
    return counted(months, "month")


def _morale(design: Design) -> Figure:
    """T49, T50."""
    race, given = design.race, design.overrides.morale
    fearless = design.mindless or (race is not None and race.undead)
    if isinstance(given, int) and fearless:
        working = f"{BY_HAND}. The rules give the mindless and the undead none"
        return Figure("morale", "Morale", given, str(given), working, overridden=True)
    if fearless:
        working = "The mindless and the undead have no Morale, and never rout"
        return Figure("morale", "Morale", None, NO_MORALE, working)
    if isinstance(given, str):
        working = f"{BY_HAND}. It has no Morale, and never routs"
        return Figure("morale", "Morale", None, NO_MORALE, working, overridden=race is not None)
    return settle("morale", "Morale", formulas.morale(design, race) if race else None, given).figure


def _ranged(design: Design, weapon: Weapon, melee_damage: int) -> tuple[Ranged, Figure]:
    worked = Worked(melee_damage, "The same as its Damage")
    if design.race:
        worked = formulas.ranged_damage(design, design.race, weapon)
    damage, figure = settle("ranged", "Ranged", worked, design.overrides.ranged_damage)
    ranged = formulas.ranged(weapon, damage)
    reach = (
        f"Range increment {counted(ranged.increment, 'square')}, "
        f"longest range {counted(ranged.max_range, 'square')}"
    )
    return ranged, msgspec.structs.replace(
        figure,
        text=f"{damage}/Set" if ranged.needs_set else str(damage),
        working=f"{figure.working}. {reach}",
    )


def _waiver(race: Race) -> str:
    """T44, R10."""
    if race.mindless and race.undead:
        return ""
    if race.intelligence is None or race.intelligence < 8:
        score = "no Int score" if race.intelligence is None else f"Int {race.intelligence}"
        return f"A unit needs Int 8, and the {race.name} race has {score}."
    return "" if race.speaks else f"A unit needs a language, and the {race.name} race has none."


def _tags(design: Design) -> tuple[str, ...]:
    training = design.training
    tags = [
        design.race and design.race.name,
        design.armour and f"{design.armour.name} armour",
        training.elite and f"Elite {training.elite}",
        training.conscript and "Conscripts",
        training.poorly_armed and "Poorly armed",
        design.mount and design.mount.name,
        training.lancer and "Lancer",
        design.weapon and design.weapon.name,
        design.gargantuan and "Gargantuan",
        design.mindless and "Mindless",
        *(ability.name for ability in design.abilities),
    ]
    return tuple(tag for tag in tags if tag)


def _icon(design: Design) -> str:
    race = design.race
    if design.training.lancer:
        return "lance"
    if design.mount:
        return "horse"
    if design.gargantuan or (race and race.large):
        return "giant"
    if design.weapon:
        return design.weapon.icon
    if design.mindless or (race and race.undead):
        return "skull"
    return "shield" if design.armour and design.armour.hp > 1 else "sword"
