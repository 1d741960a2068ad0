"""What falls on each day of a month, gathered from every app, as far as the viewer knows."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from battles.models import Battle
from battles.setup.listings import campaign_battles
from campaign.clock.plan import Tone
from campaign.clock.planner import plan_advance, plan_until
from campaign.ledger.outlook import YEARS_AHEAD
from campaign.models import Faction, ScheduledEvent
from campaign.viewer import Viewer
from campaign.visibility import known_factions, visible_events
from military.marches.selectors import visible_marches


@dataclass(frozen=True)
class Item:
    day: int
    tone: Tone
    label: str
    text: str
    faction: Faction | None = None
    url: str = ""
    event: ScheduledEvent | None = None


def items_on(viewer: Viewer, days: range) -> list[Item]:
    sources = (_pay_days, _events, _battles, _foreseen)
    items = (item for source in sources for item in source(viewer, days))
    return sorted(items, key=lambda item: item.day)


def _pay_days(viewer: Viewer, days: range) -> Iterator[Item]:
    campaign = viewer.campaign
    day = max(days.start - 1, campaign.start_day)
    while (day := campaign.calendar.next_pay_day(day)) in days:
        yield Item(day, Tone.ROUTINE, "Pay day", "Income and wages fall due.")


def _events(viewer: Viewer, days: range) -> Iterator[Item]:
    for event in visible_events(viewer).filter(day__range=(days[0], days[-1])):
        yield Item(event.day, Tone.INFO, "Event", event.text, event.faction, event=event)


def _battles(viewer: Viewer, days: range) -> Iterator[Item]:
    battles = campaign_battles(viewer).filter(day__range=(days[0], days[-1]))
    for battle in battles.exclude(status=Battle.Status.CALLED_OFF):
        route = "battle-report" if battle.on_paper else "battle-detail"
        url = reverse(route, args=[viewer.campaign.pk, battle.number])
        yield Item(battle.day, Tone.BAD, "Battle", battle.name, url=url)


def _foreseen(viewer: Viewer, days: range) -> Iterator[Item]:
    """Ready dates, missed pay and all else that the planner expects."""
    campaign = viewer.campaign
    if not campaign.today < days[-1] <= campaign.calendar.add_years(campaign.today, YEARS_AHEAD):
        return
    expected = plan_until(campaign, known_factions(viewer), days[-1]).happenings_for(viewer)
    if viewer.is_gm and visible_marches(viewer).exists():
        expected += plan_advance(campaign, days[-1]).stopped_by
    for each in expected:
        if each.day in days and each.tone not in {Tone.ROUTINE, Tone.INFO}:
            yield Item(each.day, each.tone, each.label, each.foretold, each.faction)
