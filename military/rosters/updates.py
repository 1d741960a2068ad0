"""Finds the units that an exported roster's rows came from, and what the GM changed in them."""

from dataclasses import dataclass, field

from campaign.models import Campaign
from campaign.models.accounts import fold
from military.rosters.exports import listed, muster_id
from rules.customs import Words
from rules.questions import Answers
from rules.refusal import Refusal
from rules.rosters.cells import tidy
from rules.rosters.columns import Status
from rules.rosters.export import Layout, Listed
from rules.rosters.roster import Roster, Row
from rules.sheets import Sheet
from units.designs.selectors import parts_of
from units.engagements.guards import check_harm_may_change
from units.models import Unit


@dataclass
class Edit:
    """What a row changes in its unit. None leaves a thing as it is."""

    row: Row
    unit: Unit
    sheet: Sheet
    name: str | None = None
    design: str | None = None
    faction: str | None = None
    army: str | None = None  # Empty for no army.
    status: Status | None = None
    days_left: int | None = None
    wounds: int | None = None
    answers: Answers | None = None
    changes: list[str] = field(default_factory=list)

    def note(self, fact: str, before: object, after: object) -> None:
        before, after = ("none" if each in {"", None} else each for each in (before, after))
        self.changes.append(f"{fact} from {before} to {after}")


def units_by_row(campaign: Campaign, roster: Roster, default_faction: str) -> dict[int, Unit]:
    """A row finds its unit by Muster ID, or else by faction and name. No unit is found twice."""
    if not roster.is_exported:
        return {}
    units = Unit.objects.filter(faction__campaign=campaign).select_related(
        "faction", "design", "posting__army"
    )
    free = {muster_id(unit): unit for unit in units}
    found: dict[int, Unit] = {}
    # A copied row bears its original's ID, so the row that kept the name chooses first.
    for same_name in (True, False):
        for row in roster.rows:
            unit = free.get(row.muster_id)
            if unit and (not same_name or tidy(unit.name) == row.name):
                found[row.number] = free.pop(row.muster_id)
    namesakes: dict[tuple[str, str], list[Unit]] = {}
    for unit in free.values():
        if not unit.is_retired:
            namesakes.setdefault((fold(unit.faction.name), fold(unit.name)), []).append(unit)
    for row in roster.rows:
        alike = namesakes.get((fold(row.faction or default_faction), fold(row.name)))
        if alike and row.count == 1 and row.number not in found:
            found[row.number] = alike.pop(0)
    return found


def days_left(campaign: Campaign, row: Row) -> int:
    return campaign.calendar.after(campaign.today, row.training_left) - campaign.today


class Comparison:
    """Compares rows with their units. A column that the file lacks changes nothing."""

    def __init__(self, campaign: Campaign, roster: Roster) -> None:
        self._campaign, self._columns = campaign, roster.columns
        self._parts = parts_of(campaign)
        self._layout = Layout(campaign.system, self._parts)

    def edit(self, row: Row, unit: Unit) -> Edit:
        """Raises `Refusal` for a change that cannot be made."""
        edit = Edit(row, unit, unit.sheet)
        self._compare_design(edit)
        now = listed(unit, self._campaign)
        _compare_names(edit, now)
        self._compare_standing(edit, now)
        if row.count > 1:
            raise Refusal(f"This row is {unit}, so its count must be 1. Add a row for more.")
        if unit.in_battle and len(edit.changes) > (edit.name is not None):
            raise Refusal(f"{unit} is in a battle, so only its name can change.")
        if edit.wounds is not None:
            check_harm_may_change(unit)
        if edit.faction and (status := edit.status or now.status).value in Unit.RETIRED:
            raise Refusal(f"A unit that is {status.label.lower()} cannot change hands.")
        return edit

    def _compare_design(self, edit: Edit) -> None:
        unit, campaign = edit.unit, self._campaign
        edits = self._layout.edits(unit.answers, unit.sheet, edit.row.design, self._columns)
        if not edits:
            return
        answers = {**unit.answers, **edits}
        sheet = campaign.system.units.sheet(answers, self._parts, campaign.house_rules)
        if sheet == unit.sheet:
            return
        edit.answers, edit.sheet = answers, sheet
        before, after = _facts(unit.sheet), _facts(sheet)
        for fact in before | after:
            if before.get(fact) != after.get(fact):
                edit.note(fact, before.get(fact), after.get(fact))
        if not edit.changes:
            edit.changes.append("how its figures are worked out")

    def _compare_standing(self, edit: Edit, now: Listed) -> None:
        row, columns, words = edit.row, self._columns, self._campaign.words
        status = row.status if "status" in columns else now.status
        if status is not now.status:
            edit.status = status
            edit.note("status", now.status.label, status.label)
        timed = edit.status or columns & {"days_left", "months_left"}
        if status.is_serving and timed:
            days = days_left(self._campaign, row)
            if days != (now.days_left or 0):
                edit.days_left = days
                edit.note("days of training left", now.days_left or 0, days)
                if edit.unit.is_paused and days:
                    edit.note("training", "paused", "resumed")
        if "wounds" in columns and row.wounds != now.wounds:
            edit.wounds = row.wounds
            edit.note(words.wounds, now.wounds, row.wounds)
        if edit.wounds is not None or (edit.status and status.is_serving):
            wounds = now.wounds if edit.wounds is None else edit.wounds
            check_wounds(wounds, edit.sheet, status, words)
        if "army" in columns and status.is_serving:
            if fold(row.army) != fold(now.army):
                edit.note("army", now.army, row.army)
                edit.army = row.army
            elif edit.faction or edit.status:
                edit.army = row.army


def _compare_names(edit: Edit, now: Listed) -> None:
    row = edit.row
    if row.name != tidy(now.name):
        edit.name = row.name
        edit.note("name", now.name, row.name)
    if fold(row.design_name) not in {fold(row.name), fold(now.design)}:
        edit.design = row.design_name
        edit.note("design", now.design, row.design_name)
    if row.faction and fold(row.faction) != fold(now.faction):
        edit.faction = row.faction
        edit.note("faction", now.faction, row.faction)


def check_wounds(wounds: int, sheet: Sheet, status: Status, words: Words) -> None:
    most = sheet.toughness - 1 if status.is_serving else words.gauge.most(sheet.toughness)
    if wounds > most:
        state = status.label.lower()
        raise Refusal(f"While it is {state}, its {words.wounds} must be from 0 to {most}.")


def _facts(sheet: Sheet) -> dict[str, str]:
    figures = {figure.label: figure.text for figure in sheet.stats + sheet.costs}
    return {"traits": ", ".join(sheet.tags), "token": sheet.icon, **figures}
