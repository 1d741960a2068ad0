"""The enemy's formations, 'Mechs and pilots (B8 to B10, E21)."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.battletech import units
from rules.battletech.missions import tables
from rules.battletech.missions.choices import POWERS, Choices, Power
from rules.battletech.missions.steps import Roller
from rules.battletech.missions.tables import Formation
from rules.battletech.record_sheet import RecordSheet, WeightClass
from rules.missions import Recruit, Stock
from rules.questions import Answers, Choice
from rules.sheets import Sheet

CALL_SIGNS = ("Alpha", "Bravo", "Charlie")
GROUPS = {  # What one, two and three formations are called.
    Formation.LANCE: ("lance", "demi-company", "company"),
    Formation.STAR: ("star", "binary", "trinary"),
    Formation.LEVEL_II: ("Level II", "double Level II", "triple Level II"),
}


class Model(NamedTuple):
    name: str
    sheet: Sheet
    record: RecordSheet


def force_name(choices: Choices) -> str:
    power = POWERS[choices.power]
    return f"{power.name} {GROUPS[power.formation][choices.formations - 1]}"


def _catalogue(house_rules: Answers) -> list[Model]:
    designs = units.STARTER_DESIGNS.items()
    return _models([Recruit(name, units.sheet(each, (), house_rules)) for name, each in designs])


def raise_enemy(roller: Roller, choices: Choices, stock: Stock) -> list[Recruit]:
    power, models = POWERS[choices.power], _models(stock.designs)
    pool_for = cache(partial(_pool, models, power, stock.house_rules))
    enemies = []
    for sign in CALL_SIGNS[: choices.formations]:
        roller.begin(f"{sign} {power.formation.value}")
        for number, weight in enumerate(_formation(roller, sign, power.formation), 1):
            key, call = f"{sign.lower()}-{number}", f"{sign} {number}"
            model = _draw(roller, key, call, *pool_for(weight))
            skill = _skill(roller, key, call) if choices.rolled_skills else tables.GREEN
            record = replace(model.record, pilot="", gunnery=skill.gunnery, piloting=skill.piloting)
            sheet = replace(model.sheet, profile=record.stored())
            enemies.append(Recruit(f"{model.name} ({call})", sheet))
    return enemies


def _models(designs: Sequence[Recruit]) -> list[Model]:
    models = (Model(each.name, each.sheet, RecordSheet.of(each.sheet.profile)) for each in designs)
    return [model for model in models if not (model.record.vehicle or model.record.inert)]


def _formation(roller: Roller, sign: str, formation: Formation) -> tuple[WeightClass, ...]:
    weight = roller.decide(
        f"{sign.lower()}-weight",
        f"{sign}'s weight",
        {Choice(each, f"{each.capitalize()} {formation.value}"): each for each in WeightClass},
        lambda dice: tables.weight_for(dice.total()),
    )
    rows = {face: tables.composition_for(formation, weight, face) for face in (1, 4, 6)}
    return roller.decide(
        f"{sign.lower()}-composition",
        f"{sign}'s composition",
        {Choice(str(face), _counted(row)): row for face, row in rows.items()},
        lambda dice: tables.composition_for(formation, weight, dice.roll()),
    )


def _counted(weights: Sequence[WeightClass]) -> str:
    return ", ".join(f"{count} {weight}" for weight, count in Counter(weights).items())


def _pool(
    models: Sequence[Model], power: Power, house_rules: Answers, weight: WeightClass
) -> tuple[list[Model], list[Model], str]:
    """Those that may be picked, those that may be drawn, and a notice if the rule was bent."""
    notice = ""
    if not (of_class := [each for each in models if each.record.weight_class is weight]):
        of_class = [each for each in _catalogue(house_rules) if each.record.weight_class is weight]
        notice = f"The campaign has no {weight} design to use, so Muster's own are drawn."
    if fitting := [each for each in of_class if each.record.clan == power.clan]:
        return of_class, fitting, notice
    base = "Clan" if power.clan else "Inner Sphere"
    return of_class, of_class, f"There is no {weight} {base} design, so any tech base will do."


def _draw(
    roller: Roller, key: str, call: str, offered: list[Model], drawn: list[Model], notice: str
) -> Model:
    results = {Choice(each.name, f"{each.name}, {each.record.tons} t"): each for each in offered}
    return roller.decide(
        f"{key}-mech", f"'Mech for {call}", results, lambda dice: dice.one_of(drawn), notice
    )


def _skill(roller: Roller, key: str, call: str) -> tables.Skill:
    return roller.decide(
        f"{key}-skill",
        f"Pilot of {call}",
        {Choice(skill.title, str(skill)): skill for skill in tables.SKILLS},
        lambda dice: tables.skill_for(dice.total()),
    )
