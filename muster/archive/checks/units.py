"""Checks an archive's parts, designs and units, and the records that undo changes to them."""

from collections.abc import Sequence
from typing import Any

import msgspec

from battles.aftermath.tracing import TRACED
from battles.models import Homecoming
from campaign.models import (
    Campaign,
)
from muster.archive.checks.repairs import (
    check_condition,
    check_readable,
)
from muster.archive.columns import LARGEST_AMOUNT, type_of
from muster.archive.layout import Archive
from muster.archive.rows import faults_in_row, rows_of
from rules.answers import completed
from rules.questions import Answer, Kind, Question
from rules.refusal import Refusal, require
from rules.sheets import Profile, Sheet
from units.models import CustomPart, Design, Unit

LONGEST_TRAINING = 100_000
ANSWER_TYPES = {
    Kind.TEXT: str,
    Kind.NUMBER: int,
    Kind.MONEY: int,
    Kind.FLAG: bool,
    Kind.ONE_OF: str,
    Kind.ANY_OF: list,
}
# What an undo may write back to a unit. No reference is among them.
UNIT_VALUES = {
    field.name: type_of(field)
    for field in Unit._meta.concrete_fields
    if not field.is_relation and not field.primary_key and field.get_internal_type() != "JSONField"
} | {"condition": Profile}


def check_answers(questions: Sequence[Question], answers: Any) -> None:
    given = msgspec.convert(answers, dict[str, Answer])
    for question in questions:
        answer = given.get(question.key)
        fits = answer in (None, "") or isinstance(answer, ANSWER_TYPES[question.kind])
        require(fits, f"{question.label} has the wrong kind of answer.")
    completed(questions, given)


def check_parts(archive: Archive, campaign: Campaign) -> None:
    rules = campaign.system.units
    kinds = {kind.key: kind for kind in rules.PART_KINDS}
    parts = []
    for part in rows_of(archive, CustomPart).values():
        with faults_in_row(part):
            require(part.kind in kinds, "These rules have no such kind of part.")
            check_answers(kinds[part.kind].questions, part.answers)
            rules.design_questions([part.as_part()])
            parts.append(part.as_part())
    tried = set()
    rows: list[Design | Unit] = [
        *rows_of(archive, Design).values(),
        *rows_of(archive, Unit).values(),
    ]
    for row in rows:
        if (key := msgspec.json.encode(row.answers)) in tried:
            continue
        tried.add(key)
        with faults_in_row(row):
            answers = msgspec.convert(row.answers, dict[str, Answer])
            try:
                rules.sheet(answers, parts, campaign.house_rules)
            except Refusal:
                continue  # The pages explain a design that the rules can no longer work out.


def check_sheet(sheet: Sheet, campaign: Campaign) -> None:
    system, house_rules = campaign.system, campaign.house_rules
    require(0 < sheet.toughness < 2**30, "A unit has no strength, or far too much.")
    money = (sheet.price, sheet.pay, system.units.reforming(sheet, house_rules).price)
    require(all(0 <= each < LARGEST_AMOUNT // 10**4 for each in money), "A price is out of range.")
    times = (sheet.training.months, sheet.training.days)
    require(all(0 <= each < LONGEST_TRAINING for each in times), "A training time is out of range.")
    system.units.discipline(sheet, 1, house_rules)
    system.units.fielded(sheet, 1, house_rules)
    if mending := system.units.mending(sheet, house_rules):
        require(mending.days > 0 < mending.most, "Its replacements would never come.")
    system.units.wounds_after_pay(sheet, 0, house_rules)
    system.units.army_figures([sheet], 1, house_rules)
    system.units.why_cannot_attach(sheet, 1, 1)
    system.rosters.figures(sheet)
    system.rosters.summary(sheet)


def check_unit(unit: Unit, campaign: Campaign) -> None:
    check_sheet(unit.sheet, campaign)
    check_condition(unit, campaign)


def check_homecoming(row: Homecoming, campaign: Campaign) -> None:
    check_unit_values(row.before, row.after, TRACED)
    check_readable(campaign, row.before["condition"], row.after["condition"])


def check_unit_values(before: Any, after: Any, names: Sequence[str] = ()) -> None:
    for values in (before, after):
        require(
            values.keys() == before.keys() >= set(names), "Its two sides name different fields."
        )
        for name, value in values.items():
            require(name in UNIT_VALUES, f"A unit has no field called “{name[:40]}”.")
            msgspec.convert(value, UNIT_VALUES[name])
