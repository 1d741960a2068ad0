"""When a treasury runs dry, and what a purchase would do to that date."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from campaign.clock.plan import Phase, Plan, Schedule
from campaign.clock.planner import forecast, plan_until
from campaign.models import Advance, Campaign, Faction

YEARS_AHEAD = 10


@dataclass(frozen=True)
class Outlook:
    """The day on which a treasury runs dry, or None if it lasts all the years looked at."""

    before: int | None
    after: int | None
    years: int = YEARS_AHEAD


class Purchase:
    """A `Schedule` for something not yet bought, in a plan that is never carried out."""

    def __init__(self, plan: Plan, *, price: int, upkeep: int, payroll_day: int) -> None:
        self.plan = plan
        (self.books,) = plan.books.values()
        self.books.balance -= price
        self.upkeep = upkeep
        self.payroll_day = payroll_day

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        # It is paid after all income and before any wage, so a shortfall shows on the right day.
        return {Phase.INCOME: self._pay}

    def next_day(self, after: int) -> None:
        """Upkeep falls due only on pay days."""

    def save(self, advance: Advance) -> None:
        """It has nothing to store."""

    def _pay(self, day: int) -> None:
        month_start = self.plan.pay_days.get(day)
        if self.upkeep and month_start is not None and self.payroll_day <= month_start:
            self.books.balance -= self.upkeep
            if self.books.balance < 0 and self.books.runs_dry is None:
                self.books.runs_dry = day


def dry_day(year: Plan, faction: Faction) -> int | None:
    """The first day on which it cannot pay, looking past this forecast if need be."""
    day = year.books[faction.pk].runs_dry
    return _far_dry_day(year.campaign, faction) if day is None else day


def purchase_outlook(faction: Faction, *, price: int, upkeep: int, payroll_day: int) -> Outlook:
    """`upkeep` is paid for each month that begins on or after `payroll_day`."""
    campaign = faction.campaign
    purchase = partial(Purchase, price=price, upkeep=upkeep, payroll_day=payroll_day)
    if (after := _far_dry_day(campaign, faction, purchase)) is None:
        return Outlook(before=None, after=None)
    return Outlook(before=dry_day(forecast(campaign, [faction]), faction), after=after)


def _far_dry_day(
    campaign: Campaign, faction: Faction, *supposing: Callable[[Plan], Schedule]
) -> int | None:
    last = campaign.calendar.add_years(campaign.today, YEARS_AHEAD)
    return plan_until(campaign, [faction], last, supposing=supposing).books[faction.pk].runs_dry
