"""Checks an archive's campaign and its plain rows, and calls every other check."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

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
    check_repair,
    check_repair_days,
)
from muster.archive.checks.units import (
    check_answers,
    check_homecoming,
    check_parts,
    check_sheet,
    check_unit,
    check_unit_values,
)
from muster.archive.checks.world import check_world
from muster.archive.layout import Archive
from muster.archive.rows import faults_in, faults_in_row, rows_of
from muster.archive.tables import TABLES
from rules.calendar import Calendar
from rules.calendar_edits import check_calendar
from rules.json_bounds import JsonBounds
from rules.refusal import Refusal, require
from rules.registry import SYSTEMS
from units.models import Repair, Unit, UnitChange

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
        check_answers(campaign.system.house_rules, campaign.house_rules)
    _check_days(archive, campaign.calendar)
    check_parts(archive, campaign)
    for model, check in ROW_CHECKS.items():
        for row in rows_of(archive, model).values():
            with faults_in_row(row):
                check(row, campaign)
    check_repair_days(archive)
    check_world(archive)
    check_regiments(archive)
    check_battles(archive, campaign)


def _check_calendar(calendar: Calendar) -> None:
    check_calendar(calendar)
    fixed = calendar.fixed_pay_days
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
    Unit: check_unit,
    Repair: check_repair,
    UnitChange: lambda row, _: check_unit_values(row.before, row.after),
    Request: _check_request,
    ScoutReport: lambda row, _: msgspec.convert(row.lines, list[_Sighting]),
    SavedMap: _check_map,
    Combatant: lambda row, campaign: check_sheet(row.sheet, campaign),
    Homecoming: check_homecoming,
}
