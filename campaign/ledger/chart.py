"""The geometry of a treasury's chart, in percentages, so that its text keeps its size anywhere."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from campaign.clock.plan import Plan
from campaign.ledger.selectors import past_balances
from campaign.models import Faction
from campaign.viewer import Viewer
from rules.calendar import Calendar
from rules.money import COIN, format_money
from rules.working import MINUS

MONTHS_PAST = 6
MOST_BANDS = 4


@dataclass(frozen=True)
class Mark:
    text: str
    x: float = 0
    y: float = 0


@dataclass(frozen=True, kw_only=True)
class Chart:
    past: str  # The points of a polyline.
    ahead: str
    amounts: list[Mark]
    months: list[Mark]
    today: Mark
    dry: Mark | None
    zero: float
    summary: str

    @property
    def depth(self) -> float:
        """The height of the part below zero."""
        return round(100 - self.zero, 2)


def treasury_chart(viewer: Viewer, faction: Faction, forecast: Plan) -> Chart:
    campaign, books = viewer.campaign, forecast.books[faction.pk]
    calendar, today, last = campaign.calendar, campaign.today, forecast.to_day
    first = max(campaign.start_day, calendar.add_months(today, -MONTHS_PAST))
    past = past_balances(viewer, faction, first)
    ahead = {today: books.opening} | books.closing | {last: books.balance}
    ticks = round_amounts(*past.values(), *ahead.values())

    def x(day: int) -> float:
        return round(100 * (day - first) / (last - first), 2)

    def y(amount: int) -> float:
        return round(100 * (ticks[-1] - amount) / (ticks[-1] - ticks[0]), 2)

    def line(balances: Mapping[int, int]) -> str:
        return " ".join(f"{x(day)},{y(amount)}" for day, amount in balances.items())

    dry = None
    summary = f"It will hold {campaign.money(books.balance)} a year from now."
    if (day := books.runs_dry) is not None:
        dry = Mark(f"Runs dry on {calendar.format(day)}", x(day), y(ahead[day]))
        summary = f"It runs dry on {calendar.format(day)}."
    return Chart(
        past=line(past),
        ahead=line(ahead),
        amounts=[Mark(_brief(amount), y=y(amount)) for amount in ticks],
        months=[Mark(calendar.period_name(day), x(day)) for day in _months(calendar, first, last)],
        today=Mark("today", x(today), y(books.opening)),
        dry=dry,
        zero=y(0),
        summary=summary,
    )


def round_amounts(*amounts: int) -> range:
    """A few evenly spaced round sums that take in 0 and all of these."""
    least, most = min(0, *amounts), max(COIN, *amounts)
    steps = (digit * COIN * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_BANDS >= most - least)
    return range(least // step * step, most + step, step)


def _months(calendar: Calendar, first: int, last: int) -> list[int]:
    """The first days of every third month."""
    starts = [calendar.next_month(first - 1)]
    while (day := calendar.add_months(starts[-1], 3)) < calendar.add_months(last, -1):
        starts.append(day)
    return starts


def _brief(amount: int) -> str:
    for size, letter in ((10**12, "tn"), (10**9, "bn"), (10**6, "m"), (10**3, "k")):
        if abs(amount) >= size * COIN:
            return f"{amount / (size * COIN):g}{letter}".replace("-", MINUS)
    return format_money(amount)
