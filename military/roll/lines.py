"""The muster roll: one line for each unit, and what the lines add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import Army, Posting
from military.visibility import visible_armies
from rules.working import Figure
from units.loading import with_sheets
from units.models import Unit

CHIEF_FIGURES = 4


@dataclass(frozen=True, slots=True)
class Line:
    unit: Unit
    faction: Faction
    army: Army | None

    @property
    def chief_figures(self) -> Sequence[Figure]:
        return self.unit.sheet.stats[:CHIEF_FIGURES]

    @property
    def other_figures(self) -> Sequence[Figure]:
        return self.unit.sheet.stats[CHIEF_FIGURES:]

    @property
    def pay(self) -> int:
        return self.unit.sheet.pay if self.faction.keeps_books and self.unit.is_serving else 0


@dataclass(frozen=True, kw_only=True)
class Totals:
    statuses: list[tuple[int, str]]
    strength: int
    full_strength: int
    upkeep: int
    upkeep_to_come: int
    arrears: int


def lines_of(units: QuerySet[Unit], viewer: Viewer) -> list[Line]:
    """A line names its army only if the unit serves in it and the viewer may see it."""
    factions = viewer.campaign.factions.in_bulk()
    armies = visible_armies(viewer).in_bulk()
    postings = Posting.objects.filter(unit__in=units.filter(status__in=Unit.SERVING))
    army_of = {unit: armies.get(army) for unit, army in postings.values_list("unit_id", "army_id")}
    return [
        Line(unit, factions[unit.faction_id], army_of.get(unit.pk)) for unit in with_sheets(units)
    ]


def totals_of(lines: Sequence[Line]) -> Totals:
    counts = Counter(line.unit.status for line in lines)
    serving = [line.unit for line in lines if line.unit.is_serving]
    pay: Counter[str] = Counter()
    for line in lines:
        pay[line.unit.status] += line.pay
    return Totals(
        statuses=[(counts[one], one.label.lower()) for one in Unit.Status if counts[one]],
        strength=sum(unit.strength for unit in serving),
        full_strength=sum(unit.sheet.toughness for unit in serving),
        upkeep=pay[Unit.Status.READY],
        upkeep_to_come=pay[Unit.Status.TRAINING],
        arrears=sum(unit.arrears for unit in serving),
    )
