"""The muster roll: one line for each unit, and what the lines add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet

from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import Army
from military.visibility import visible_armies
from rules.customs import Gauge, Reading
from rules.sheets import Sheet
from rules.working import Figure
from units.loading import SHEET_TEXT, sheet_decoder, with_sheets
from units.models import Unit

CHIEF_FIGURES = 4
UNDER_REPAIR = "under_repair"  # Shown as a status, though the unit stays on the payroll.
STATUS_LABELS = {each.value: each.label for each in Unit.Status} | {UNDER_REPAIR: "Under repair"}


class Line(NamedTuple):
    """Enough of a unit to sort, search, total and print, at a fraction of a model's cost."""

    faction: Faction
    army: Army | None
    sheet: Sheet  # As fielded, to those who may know what it is owed.
    is_away: bool
    pk: int
    name: str
    status: str
    wounds: int
    arrears: int
    in_battle: bool
    repair_day: int | None
    ready_day: int
    design_id: int
    public_note: str

    @property
    def is_serving(self) -> bool:
        return self.status in Unit.SERVING

    @property
    def shown_status(self) -> str:
        if self.repair_day is not None and self.status == Unit.Status.READY:
            return UNDER_REPAIR
        return Unit.Status.BROKEN if self.is_away else self.status

    @property
    def status_label(self) -> str:
        return STATUS_LABELS[self.shown_status]

    @property
    def chief_figures(self) -> Sequence[Figure]:
        return self.sheet.stats[:CHIEF_FIGURES]

    @property
    def other_figures(self) -> Sequence[Figure]:
        return self.sheet.stats[CHIEF_FIGURES:]

    @property
    def other_figures_text(self) -> str:
        return " · ".join(f"{figure.label} {figure.text}" for figure in self.other_figures)

    @property
    def pay(self) -> int:
        return self.sheet.pay if self.faction.keeps_books and self.is_serving else 0


@dataclass(frozen=True, kw_only=True)
class Totals:
    statuses: list[tuple[int, str]]
    reading: Reading
    upkeep: int
    upkeep_to_come: int
    arrears: int


def lines_of(units: QuerySet[Unit], viewer: Viewer) -> list[Line]:
    """A line names its army only if the unit serves in it and the viewer may see it."""
    factions = viewer.campaign.factions.in_bulk()
    armies = visible_armies(viewer).in_bulk()
    decode = sheet_decoder()
    own_fields = Line._fields[Line._fields.index("pk") :]
    rows = units.values_list(
        *("faction", "posting__army", "status", SHEET_TEXT, "missed_pay_days", "return_day"),
        *own_fields,
    )
    campaign = viewer.campaign

    @cache
    def fielded(sheet: str, missed: int) -> Sheet:
        return campaign.system.units.fielded(decode(sheet), missed, campaign.house_rules)

    lines = [
        Line(
            factions[faction],
            armies.get(army) if status in Unit.SERVING else None,
            fielded(sheet, missed if viewer.knows(faction) else 0),
            back is not None and back > campaign.today and status in Unit.SERVING,
            *rest,
        )
        for faction, army, status, sheet, missed, back, *rest in rows.order_by().iterator()
    ]
    return sorted(lines, key=attrgetter("pk"))  # The database is slow to sort the bulky sheets.


def with_units(lines: Sequence[Line]) -> list[tuple[Line, Unit]]:
    units = {
        unit.pk: unit for unit in with_sheets(Unit.objects.filter(pk__in=[one.pk for one in lines]))
    }
    return [(line, units[line.pk]) for line in lines if line.pk in units]


def reading_of(lines: Sequence[Line], gauge: Gauge) -> Reading:
    toughness = sum(line.sheet.toughness for line in lines)
    return gauge.read(toughness, sum(line.wounds for line in lines), len(lines))


def totals_of(lines: Sequence[Line], gauge: Gauge) -> Totals:
    counts = Counter(line.shown_status for line in lines)
    serving = [line for line in lines if line.is_serving]
    pay: Counter[str] = Counter()
    for line in serving:
        pay[line.status] += line.pay
    return Totals(
        statuses=[
            (counts[key], label.lower()) for key, label in STATUS_LABELS.items() if counts[key]
        ],
        reading=reading_of(serving, gauge),
        upkeep=pay[Unit.Status.READY],
        upkeep_to_come=pay[Unit.Status.TRAINING],
        arrears=sum(line.arrears for line in serving),
    )
