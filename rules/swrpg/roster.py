"""The columns of a roster. This module satisfies `rules.rosters.interface.RosterRules`."""

from collections.abc import Mapping, Sequence

from rules.questions import Answer, Answers, Choice, Kind, Question
from rules.rosters.interface import Column, in_coins
from rules.sheets import Part, Sheet
from rules.swrpg.units import design_questions
from rules.swrpg.units.designs import CHARACTERISTICS, TALENTS_SECTION, Overrides

_ALIASES = {
    "armament": ("Armaments", "Arms"),
    "kind": ("Type", "Unit type", "Unit kind"),
    "armor": ("Armour",),
    "defense": ("Defence",),
    "commander": ("Leader",),
    "leadership": ("Leadership ranks",),
    "loss_threshold": ("Threshold", "LT"),
    "move": ("Movement",),
    "price": ("Cost", "Credits"),
    "days": ("Training time",),
    "pay": ("Pay", "Wages", "Upkeep"),
}
_KINDS: dict[str, Answer] = {"Inf": "infantry", "Foot": "infantry", "Veh": "vehicle"}
_TALENTS: dict[str, Answer] = {
    "Anti Armour": "anti_armor",
    "Improved Dig In": "dig_in_improved",
    "Guerilla": "guerrilla",
}
_SUFFIXES = {
    "price": ("credits", "cr"),
    "pay": ("/month", "credits", "cr"),
    "days": ("days", "day"),
}

_HEADINGS = (
    "Name|Faction|Army|Count|Status|Days left|Kind|Size|Quality|Armament|Armor|Defense|"
    "Talents|Commander|Leadership"
)
TEMPLATE = [
    dict(zip(_HEADINGS.split("|"), row.split("|"), strict=True))
    for row in (
        "Line Troopers|Free Worlds|Home Guard|3|Trained||Infantry|3|3|3|||Dig In||",
        "Scouts|Free Worlds|Home Guard|1|Trained||Infantry|2|4|2|||Guerrilla 2, Fast|Oda Venn|2",
        "Repulsor Tanks|Free Worlds||1|Part-trained|20|Vehicle|2|3|4|||Anti Armor 1||",
        "Security Droids|The Combine|Vanguard|4|Trained||Infantry|4|1|2|||Droid||",
        "Siege Walker|The Combine||1|New||Vehicle|3|3|5|3|1|Terror 1, Breakthrough||",
    )
]


def columns(parts: Sequence[Part]) -> Sequence[Column]:
    """The designer asks for each talent by itself, but a roster lists them all in one cell."""
    questions = design_questions(parts)
    talents = tuple(question for question in questions if question.section == TALENTS_SECTION)
    several = Question(
        "talents",
        "Talents",
        Kind.ANY_OF,
        default=[],
        choices=tuple(Choice(talent.key, talent.label) for talent in talents),
        optional=True,
    )
    listing = Column(several, ("Talent", "Traits", "Abilities"), _TALENTS, ranks=talents)
    return [
        listing if question is talents[0] else _column(question)
        for question in questions
        if question not in talents[1:]
    ]


def _column(question: Question) -> Column:
    key = question.key
    return Column(
        question,
        _ALIASES.get(key, ()),
        _KINDS if key == "kind" else {},
        _SUFFIXES.get(key, ()),
        longest=300,
        needed=key in CHARACTERISTICS,
    )


def figures(sheet: Sheet) -> dict[str, int | None]:
    values = {figure.key: figure.value for figure in sheet.stats + sheet.costs}
    return {key: values[key] for key in Overrides.__struct_fields__}


def without_worked_figures(design: Answers, sheet: Sheet) -> Answers:
    by_hand = {figure.key for figure in sheet.stats + sheet.costs if figure.overridden}
    return {**design, **dict.fromkeys(figures(sheet).keys() - by_hand)}


def summary(sheet: Sheet) -> Mapping[str, int | float | None]:
    values = figures(sheet)
    return {
        **{key: values[key] for key in ("strength", "morale", "loss_threshold", "move")},
        "price": in_coins(sheet.price),
        "training_days": sheet.training.days,
        "monthly_pay": in_coins(sheet.pay),
    }
