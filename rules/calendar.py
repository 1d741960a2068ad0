"""A world's calendar. A date is stored as a day number; `epoch` opens year 0."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from rules.refusal import Refusal


class Period(Struct, frozen=True, omit_defaults=True):
    """A month, or a festival that stands between months."""

    name: str
    days: int
    festival: bool = False
    leap_days: int = 0  # Added in a leap year.
    in_week: bool = True  # Whether its days have weekdays.


class Date(Struct, frozen=True):
    year: int
    period: int  # An index into the calendar's periods.
    day: int  # From 1.


class Span(Struct, frozen=True):
    """A length of game time."""

    months: int = 0
    days: int = 0


class Calendar(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str
    periods: tuple[Period, ...]
    weekdays: tuple[str, ...]
    first_weekday: int = 0  # Of the day that opens year 0.
    # Years divisible by the first are leap years, except by the second, unless by the third.
    leap_cycle: tuple[int, ...] = ()
    era: str = ""
    era_before: str = ""  # If given, years below 0 count down in this era.
    epoch: int = 0
    # The pay days from before its last edit, and the first after it. Months rule from then on.
    fixed_pay_days: tuple[int, ...] = ()

    def date(self, day: int) -> Date:
        return _date(self, day)

    def day(self, date: Date) -> int:
        length = self.length(date.year, date.period)
        if not 1 <= date.day <= length:
            name = self.periods[date.period].name
            if not length:
                raise Refusal(f"There is no {name} in {date.year}, which is not a leap year.")
            raise Refusal(f"{name} {date.year} has no day {date.day}: its last is {length}.")
        return _period_starts(self, date.year)[date.period] + date.day - 1

    def length(self, year: int, period: int) -> int:
        leap = self._leap_years_before(year + 1) - self._leap_years_before(year)
        return self.periods[period].days + leap * self.periods[period].leap_days

    def weekday(self, day: int) -> str:
        """The day's name, or "" for a day that stands outside the week."""
        place = self.place_in_week(day)
        return "" if place is None else self.weekdays[place]

    def place_in_week(self, day: int) -> int | None:
        date = self.date(day)
        if not (self.weekdays and self.periods[date.period].in_week):
            return None
        counted = self.first_weekday + date.day - 1
        for index, period in enumerate(self.periods):
            if period.in_week:
                counted += date.year * period.days
                counted += self._leap_years_before(date.year) * period.leap_days
                counted += self.length(date.year, index) if index < date.period else 0
        return counted % len(self.weekdays)

    def format(self, day: int, *, with_year: bool = True) -> str:
        date = self.date(day)
        period = self.periods[date.period]
        one_day = period.festival and period.days + period.leap_days == 1
        text = period.name if one_day else f"{date.day} {period.name}"
        return f"{text} {self.format_year(date.year)}" if with_year else text

    def format_year(self, year: int) -> str:
        if not self.era_before:
            return str(year)
        return f"{-year} {self.era_before}" if year < 0 else f"{year} {self.era}"

    def after(self, day: int, span: Span) -> int:
        return self.add_months(day, span.months) + span.days

    def add_months(self, day: int, months: int) -> int:
        """The same day of a later or earlier month, or the last day of a shorter one."""
        if not months:
            return day
        date = self.date(day)
        if self.periods[date.period].festival:
            date = self.date(self.next_month(day))
        periods = self._months()
        years, month = divmod(periods.index(date.period) + months, len(periods))
        year, period = date.year + years, periods[month]
        return self.day(Date(year, period, min(date.day, self.length(year, period))))

    def add_years(self, day: int, years: int) -> int:
        return self.add_months(day, years * len(self._months()))

    def period_name(self, day: int) -> str:
        """The month or festival that a day falls in."""
        return self.periods[self.date(day).period].name

    def next_pay_day(self, day: int) -> int:
        fixed = self.fixed_pay_days
        if fixed and day < fixed[-1]:
            return fixed[bisect_right(fixed, day)]
        return self.next_month(day)

    def last_pay_day(self, day: int) -> int:
        """The latest on or before this day, which opens the month that is paid for next."""
        fixed = self.fixed_pay_days
        if not fixed or day < fixed[0]:
            return self.month_start(day)
        if day < fixed[-1]:
            return fixed[bisect_right(fixed, day) - 1]
        return max(fixed[-1], self.month_start(day))

    def month_start(self, day: int) -> int:
        """The first day of the latest month to have begun."""
        return self.add_months(self.next_month(day), -1)

    def next_month(self, day: int) -> int:
        """The first day of the next month to begin."""
        date = self.date(day)
        months = self._months()
        later = [period for period in months if period > date.period]
        return self.day(
            Date(date.year, later[0], 1) if later else Date(date.year + 1, months[0], 1)
        )

    def _months(self) -> list[int]:
        return [index for index, period in enumerate(self.periods) if not period.festival]

    def _leap_years_before(self, year: int) -> int:
        """Counted from year 0, so negative for earlier years."""
        multiples = [-(-year // cycle) for cycle in self.leap_cycle]
        return sum(multiples[::2]) - sum(multiples[1::2])

    def _year_start(self, year: int) -> int:
        days = sum(period.days for period in self.periods)
        leap_days = sum(period.leap_days for period in self.periods)
        return year * days + self._leap_years_before(year) * leap_days

    def _year_of(self, day: int) -> int:
        many_years = 10**6
        year = day * many_years // self._year_start(many_years)
        while self._year_start(year) > day:
            year -= 1
        while self._year_start(year + 1) <= day:
            year += 1
        return year


# A forecast asks about the same few days again and again.
@lru_cache(maxsize=4096)
def _date(calendar: Calendar, day: int) -> Date:
    year = calendar._year_of(day - calendar.epoch)
    starts = _period_starts(calendar, year)
    period = bisect_right(starts, day) - 1
    return Date(year, period, day - starts[period] + 1)


@lru_cache(maxsize=512)
def _period_starts(calendar: Calendar, year: int) -> tuple[int, ...]:
    lengths = (calendar.length(year, period) for period in range(len(calendar.periods) - 1))
    return tuple(accumulate(lengths, initial=calendar.epoch + calendar._year_start(year)))
