"""The columns of a roster. This module satisfies `rules.rosters.interface.RosterRules`.

A row names a design and gives its pilot. An exported row spells out the whole record sheet too.
"""

from collections.abc import Mapping, Sequence

from rules.battletech.record_sheet import RecordSheet
from rules.battletech.units.questions import INNER_SPHERE, PILOT_SECTION, QUESTIONS
from rules.questions import Answer, Answers, Question
from rules.rosters.interface import Column, in_coins
from rules.sheets import Part, Sheet

_ALIASES = {
    "pilot": ("MechWarrior", "Pilot name", "Warrior"),
    "gunnery": ("Gunnery skill",),
    "piloting": ("Piloting skill",),
    "model": ("Mech", "BattleMech"),
    "tons": ("Tonnage", "Mass", "Weight"),
    "tech_base": ("Tech",),
    "walk": ("Walk",),
    "jump": ("Jump",),
    "price": ("Cost", "C-bills"),
    "days": ("Training time",),
    "pay": ("Pay", "Wages", "Salary"),
}
_SPELLINGS: dict[str, dict[str, Answer]] = {
    "tech_base": {"IS": INNER_SPHERE},
    "rating": {"Regular": None},
}
_SUFFIXES = {
    "tons": ("tons", "t"),
    "price": ("c-bills",),
    "pay": ("/month", "c-bills"),
    "days": ("days", "day"),
}

_HEADINGS = "Name|Design|Faction|Army|Status|Pilot|Gunnery|Piloting"
TEMPLATE = [
    dict(zip(_HEADINGS.split("|"), row.split("|"), strict=True))
    for row in (
        "Old Faithful|Portreeve PR-3|Free Company|Command Lance|Trained|Ines Okoro|3|4",
        "Last Word|Tollgate TG-7|Free Company|Command Lance|Trained|Bram Teller|4|5",
        "Hedge Trimmer|Billhook BH-5|Free Company|Command Lance|Trained|Suki Marr|4|4",
        "Early Bird|Pipit PP-1|Free Company|Command Lance|Trained|Joss Adeyemi|4|5",
        "Spare Part|Drayman DR-6|Free Company||New|||",
    )
]


def columns(parts: Sequence[Part]) -> Sequence[Column]:
    return sorted(map(_column, QUESTIONS), key=lambda column: not column.personal)


def _column(question: Question) -> Column:
    key = question.key
    return Column(
        question,
        _ALIASES.get(key, ()),
        _SPELLINGS.get(key, {}),
        _SUFFIXES.get(key, ()),
        longest=question.longest,
        personal=question.section == PILOT_SECTION,
        names_design=key == "model",
    )


def figures(sheet: Sheet) -> dict[str, int | None]:
    return {figure.key: figure.value for figure in sheet.costs}


def without_worked_figures(design: Answers, sheet: Sheet) -> Answers:
    return {**design, **{figure.key: None for figure in sheet.costs if not figure.overridden}}


def summary(sheet: Sheet) -> Mapping[str, int | float | None]:
    mech = RecordSheet.of(sheet.profile)
    return {
        "tons": mech.tons,
        "walk": mech.walk,
        "run": mech.run,
        "jump": mech.jump,
        "total_armour": mech.total_armour,
        "gunnery": mech.gunnery,
        "piloting": mech.piloting,
        "price": in_coins(sheet.price),
        "training_days": sheet.training.days,
        "monthly_pay": in_coins(sheet.pay),
    }
