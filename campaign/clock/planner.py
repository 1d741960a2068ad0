"""The one planner behind the preview, the forecast and the advance."""

from collections.abc import Callable, Iterable

from campaign.almanac.schedule import Events
from campaign.clock.income import Income
from campaign.clock.plan import Books, Plan, Schedule
from campaign.ledger.selectors import balances
from campaign.models import Campaign, Faction
from campaign.recurring.schedule import Recurring
from rules.refusal import Refusal

MOST_YEARS = 20

_schedules: list[Callable[[Plan], Schedule]] = [Income, Recurring, Events]


def register(schedule: Callable[[Plan], Schedule]) -> None:
    """Give a higher app a part in every plan. Call it from the app's `ready`."""
    if schedule not in _schedules:
        _schedules.append(schedule)


def plan_until(
    campaign: Campaign,
    factions: Iterable[Faction],
    to_day: int,
    choices: Iterable[object] = (),
    supposing: Iterable[Callable[[Plan], Schedule]] = (),
) -> Plan:
    """Work out all that happens to these factions after today, up to and including `to_day`.

    `supposing` adds schedules to this plan alone, to see what they would do.
    """
    return _run(_begin(campaign, factions, to_day, choices, may_stop=False), supposing)


def plan_advance(campaign: Campaign, to_day: int, choices: Iterable[object] = ()) -> Plan:
    """The whole campaign's plan, which ends sooner if something needs the GM's answer."""
    factions, choices = list(campaign.factions.all()), list(choices)
    plan = _run(_begin(campaign, factions, to_day, choices, may_stop=True))
    if plan.stopped_by and (last := plan.stopped_by[0].day) < to_day:
        # Schedules prepare for the days that they are given, so start again with the right ones.
        return plan_advance(campaign, last, choices)
    return plan


def forecast(campaign: Campaign, factions: Iterable[Faction]) -> Plan:
    """The year ahead, if nobody does anything."""
    return plan_until(campaign, factions, campaign.calendar.add_years(campaign.today, 1))


def next_event_day(campaign: Campaign) -> int:
    """The next day on which anything happens. A pay day always counts."""
    pay_day = campaign.calendar.next_pay_day(campaign.today)
    happenings = plan_advance(campaign, pay_day).happenings
    return happenings[0].day if happenings else pay_day


def _begin(
    campaign: Campaign,
    factions: Iterable[Faction],
    to_day: int,
    choices: Iterable[object],
    *,
    may_stop: bool,
) -> Plan:
    if to_day <= campaign.today:
        raise Refusal("The clock only goes forward.")
    if to_day > campaign.calendar.add_years(campaign.today, MOST_YEARS):
        raise Refusal(f"One advance can cover {MOST_YEARS} years at most.")
    factions = list(factions)
    held = balances(factions)
    books = (Books(each, held[each.pk], held[each.pk]) for each in factions)
    return Plan(campaign, books, to_day, choices, may_stop=may_stop)


def _run(plan: Plan, supposing: Iterable[Callable[[Plan], Schedule]] = ()) -> Plan:
    plan.schedules = [schedule(plan) for schedule in (*_schedules, *supposing)]
    steps = [step for schedule in plan.schedules for step in schedule.steps().items()]
    steps.sort(key=lambda step: step[0])
    day = plan.from_day
    while not plan.stopped_by and (day := _next_day(plan, day)) <= plan.to_day:
        for _, step in steps:
            step(day)
    return plan


def _next_day(plan: Plan, after: int) -> int:
    asked = (schedule.next_day(after) for schedule in plan.schedules)
    return min([plan.campaign.calendar.next_pay_day(after), *(d for d in asked if d is not None)])
