"""What makes a calendar sound, and how a campaign passes from one to another."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from rules.calendar import Calendar, Date
from rules.refusal import Refusal

MOST_PERIODS = 40
MOST_DAYS = 400  # In one month or festival.
MOST_WEEKDAYS = 20
MOST_LEAP_TERMS = 3
LONGEST_LEAP_CYCLE = 10_000


def check_calendar(calendar: Calendar) -> None:
    periods = calendar.periods
    if all(period.festival for period in periods):
        raise Refusal("A calendar needs at least one month, since pay day opens each month.")
    if len(periods) > MOST_PERIODS:
        raise Refusal(f"A year can have {MOST_PERIODS} months and festivals at most.")
    for period in periods:
        if period.days < 0 or period.leap_days < 0:
            raise Refusal(f"{period.name} cannot have fewer than 0 days.")
        if not period.days and not (period.festival and period.leap_days):
            raise Refusal(
                f"{period.name} needs at least one day. Only a festival with leap days can have 0."
            )
        if period.days + period.leap_days > MOST_DAYS:
            raise Refusal(f"{period.name} is too long: it can have {MOST_DAYS} days at most.")
    _check_names(period.name for period in periods)
    if len(calendar.weekdays) > MOST_WEEKDAYS:
        raise Refusal(f"A week can have {MOST_WEEKDAYS} days at most.")
    _check_names(calendar.weekdays)
    _check_leap_rule(calendar)
    if calendar.era_before and not calendar.era:
        raise Refusal("Name the era too, or leave the era before it empty.")


def _check_names(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if not name.strip():
            raise Refusal("Every month, festival and day of the week needs a name.")
        if count > 1:
            raise Refusal(f"The name {name} is used more than once. Give each its own.")


def _check_leap_rule(calendar: Calendar) -> None:
    cycle = calendar.leap_cycle
    leaping = [period.name for period in calendar.periods if period.leap_days]
    if leaping and not cycle:
        raise Refusal(f"{leaping[0]} has leap days, so say how often a leap year comes.")
    if cycle and not leaping:
        raise Refusal("Give a month or festival some leap days, or empty the leap rule.")
    if len(cycle) > MOST_LEAP_TERMS or any(not 2 <= years <= LONGEST_LEAP_CYCLE for years in cycle):
        raise Refusal(
            f"A leap rule has up to {MOST_LEAP_TERMS} numbers, from 2 to {LONGEST_LEAP_CYCLE:,}."
        )
    for shorter, longer in pairwise(cycle):
        if longer <= shorter or longer % shorter:
            raise Refusal(
                f"In the leap rule, {longer} must be a larger multiple of {shorter}, "
                "as in every 4 years, except every 100, unless every 400."
            )


def anchored(calendar: Calendar, *, day: int, date: Date, weekday: str = "") -> Calendar:
    """The calendar, slid so that this day number has this date and, if given, this weekday."""
    calendar = replace(calendar, epoch=calendar.epoch + day - calendar.day(date))
    place = calendar.place_in_week(day)
    if not weekday or place is None:
        return calendar
    if weekday not in calendar.weekdays:
        raise Refusal(f"This week has no day called {weekday}.")
    first = calendar.first_weekday + calendar.weekdays.index(weekday) - place
    return replace(calendar, first_weekday=first % len(calendar.weekdays))


def with_pay_days_kept(old: Calendar, new: Calendar, *, start_day: int, today: int) -> Calendar:
    """`new`, with the past pay days of `old`, and the running month paid for exactly once.

    That month is paid on whichever new month's first day is nearest to when it was due. If that
    day has gone, it is paid when it was due. A campaign still on its first day starts afresh.
    """
    pay_days = [old.last_pay_day(start_day)]
    while (due := old.next_pay_day(pay_days[-1])) <= today:
        pay_days.append(due)
    nearest = min(new.month_start(due), new.next_month(due), key=lambda day: abs(day - due))
    if today == start_day:
        due = new.next_month(today)
    elif nearest > today:
        due = nearest
    return replace(new, fixed_pay_days=(*pay_days, due))
