"""Checks an archive's campaign, designs and units, and then everything else."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from battles.aftermath.tracing import TRACED
from battles.maps.drawings import check_board, read_drawing
from battles.models import Combatant, Homecoming, SavedMap
from campaign.day_field import FURTHEST_YEAR
from campaign.models import (
    Advance,
    Campaign,
    ChronicleEntry,
    Faction,
    RecurringPayment,
    ScheduledEvent,
)
from military.models import Request, ScoutReport
from muster.archive.checks.battles import check_battles
from muster.archive.checks.regiments import check_regiments
from muster.archive.checks.repairs import (
    check_condition,
    check_readable,
    check_repair,
    check_repair_days,
)
from muster.archive.checks.world import check_world
from muster.archive.columns import LARGEST_AMOUNT, type_of
from muster.archive.layout import Archive
from muster.archive.rows import faults_in, faults_in_row, rows_of
from muster.archive.tables import TABLES
from rules.answers import completed
from rules.calendar import Calendar
from rules.json_bounds import JsonBounds
from rules.questions import Answer, Kind, Question
from rules.refusal import Refusal, require
from rules.registry import SYSTEMS
from rules.sheets import Profile, Sheet
from units.models import CustomPart, Design, Repair, Unit, UnitChange

MOST_PERIODS, LONGEST_PERIOD, LONGEST_TRAINING = 400, 10_000, 100_000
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
# What each kind of request cannot do without.
NEEDED = {Request.Kind.RECRUIT: "design_id", Request.Kind.TRANSFER: "recipient_id"}


class _Sighting(msgspec.Struct, forbid_unknown_fields=True):
    troops: str
    number: str
    condition: str


def check_campaign(archive: Archive) -> None:
    campaigns = rows_of(archive, Campaign)
    with faults_in("campaign.campaign"):
        require(len(campaigns) == 1, "An archive holds exactly one campaign.")
    campaign = campaigns[1]
    if campaign.system_key not in SYSTEMS:
        raise Refusal(
            f"That campaign uses a rule system that this Muster lacks: {campaign.system_key!r}."
        )
    with faults_in_row(campaign):
        require(campaign.name.strip(), "The campaign has no name.")
        require(campaign.start_day <= campaign.today, "Today is before the campaign began.")
        _check_calendar(campaign.calendar)
        _check_answers(campaign.system.house_rules, campaign.house_rules)
    _check_days(archive, campaign.calendar)
    _check_parts(archive, campaign)
    for model, check in ROW_CHECKS.items():
        for row in rows_of(archive, model).values():
            with faults_in_row(row):
                check(row, campaign)
    check_repair_days(archive)
    check_world(archive)
    check_regiments(archive)
    check_battles(archive, campaign)


def _check_calendar(calendar: Calendar) -> None:
    periods, cycle, fixed = calendar.periods, calendar.leap_cycle, calendar.fixed_pay_days
    require(len(periods) <= MOST_PERIODS, "The calendar has too many months.")
    require(any(not period.festival for period in periods), "The calendar has no months.")
    for period in periods:
        days = range(0 if period.festival else 1, LONGEST_PERIOD)
        sound = period.days in days and period.leap_days in range(LONGEST_PERIOD)
        require(sound, "A month of the calendar has too few days, or too many.")
    nested = all(years > 0 for years in cycle) and all(
        longer % shorter == 0 for shorter, longer in pairwise(cycle)
    )
    require(nested and len(cycle) <= 3, "The calendar's leap rule makes no sense.")
    require(list(fixed) == sorted(set(fixed)), "The calendar's pay days are out of order.")
    require(
        max(map(abs, (calendar.epoch, *fixed))) < 2**30, "The calendar's days are out of range."
    )


def _check_days(archive: Archive, calendar: Calendar) -> None:
    for table in TABLES:
        for index, column in enumerate(table.columns):
            if column in {"day", "today"} or column.endswith("_day"):
                days = [
                    day
                    for row in archive.contents[table.label]
                    if isinstance(day := row[index], int)
                ]
                ends = (min(days), max(days)) if days else ()
                with faults_in(table.name):
                    near = all(abs(calendar.date(day).year) <= 2 * FURTHEST_YEAR for day in ends)
                    require(near, f"A row's {column} is beyond the calendar.")


def _check_answers(questions: Sequence[Question], answers: Any) -> None:
    given = msgspec.convert(answers, dict[str, Answer])
    for question in questions:
        answer = given.get(question.key)
        fits = answer in (None, "") or isinstance(answer, ANSWER_TYPES[question.kind])
        require(fits, f"{question.label} has the wrong kind of answer.")
    completed(questions, given)


def _check_parts(archive: Archive, campaign: Campaign) -> None:
    rules = campaign.system.units
    kinds = {kind.key: kind for kind in rules.PART_KINDS}
    parts = []
    for part in rows_of(archive, CustomPart).values():
        with faults_in_row(part):
            require(part.kind in kinds, "These rules have no such kind of part.")
            _check_answers(kinds[part.kind].questions, part.answers)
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


def _check_sheet(sheet: Sheet, campaign: Campaign) -> None:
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


def _check_unit(unit: Unit, campaign: Campaign) -> None:
    _check_sheet(unit.sheet, campaign)
    check_condition(unit, campaign)


def _check_homecoming(row: Homecoming, campaign: Campaign) -> None:
    _check_unit_values(row.before, row.after, TRACED)
    check_readable(campaign, row.before["condition"], row.after["condition"])


def _check_unit_values(before: Any, after: Any, names: Sequence[str] = ()) -> None:
    for values in (before, after):
        require(
            values.keys() == before.keys() >= set(names), "Its two sides name different fields."
        )
        for name, value in values.items():
            require(name in UNIT_VALUES, f"A unit has no field called “{name[:40]}”.")
            msgspec.convert(value, UNIT_VALUES[name])


def _check_map(row: SavedMap, campaign: Campaign) -> None:
    JsonBounds().check(row.drawing.encode())
    check_board(campaign.system.battles, read_drawing(row.drawing))


def _check_audience(row: ChronicleEntry | ScheduledEvent, _: Campaign) -> None:
    for_one = row.audience == ChronicleEntry.Audience.FACTION
    require(row.faction_id or not for_one, "It is for one faction, and names none.")


def _check_request(row: Request, _: Campaign) -> None:
    needed = NEEDED.get(Request.Kind(row.kind))
    require(not needed or getattr(row, needed), "It does not say what it asks for.")
    msgspec.convert(row.jobs, list[str])


ROW_CHECKS: Mapping[Any, Callable[[Any, Campaign], object]] = {
    Faction: lambda row, _: require(row.monthly_income >= 0, "Its income is below zero."),
    Advance: lambda row, _: require(row.from_day < row.to_day, "It does not move the clock on."),
    ChronicleEntry: _check_audience,
    ScheduledEvent: _check_audience,
    RecurringPayment: lambda row, _: require(
        row.source_id or row.target_id, "It names no faction."
    ),
    Unit: _check_unit,
    Repair: check_repair,
    UnitChange: lambda row, _: _check_unit_values(row.before, row.after),
    Request: _check_request,
    ScoutReport: lambda row, _: msgspec.convert(row.lines, list[_Sighting]),
    SavedMap: _check_map,
    Combatant: lambda row, campaign: _check_sheet(row.sheet, campaign),
    Homecoming: _check_homecoming,
}
