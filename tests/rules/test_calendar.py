import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.calendar import Date, Span
from rules.calendar_presets import CALENDARS, EBERRON, GALACTIC, GREGORIAN, GREYHAWK, HARPTOS
from rules.refusal import Refusal

each_calendar = pytest.mark.parametrize(
    "calendar", [preset.calendar for preset in CALENDARS.values()], ids=list(CALENDARS)
)


def on(calendar, day, period, year):
    names = [each.name for each in calendar.periods]
    return calendar.day(Date(year, names.index(period), day))


def days_of(calendar, year):
    return range(calendar.day(Date(year, 0, 1)), calendar.day(Date(year + 1, 0, 1)))


@pytest.mark.parametrize(
    ("key", "year", "days", "pay_days"),
    [
        ("harptos", 1491, 365, 12),
        ("harptos", 1492, 366, 12),
        ("harptos", 1500, 366, 12),
        ("harptos", -4, 366, 12),
        ("golarion_1e", 4708, 365, 12),
        ("golarion_1e", 4712, 366, 12),
        ("golarion_2e", 4708, 366, 12),
        ("golarion_2e", 4709, 365, 12),
        ("greyhawk", 592, 364, 12),
        ("eberron", 1000, 336, 12),
        ("galactic", 0, 368, 10),
        ("gregorian", 3000, 365, 12),
        ("gregorian", 3200, 366, 12),
    ],
)
def test_a_year_has_its_days_and_pays_by_the_month_not_the_festival(key, year, days, pay_days):
    calendar = CALENDARS[key].calendar
    span = days_of(calendar, year)
    assert len(span) == days
    assert sum(calendar.next_pay_day(day - 1) == day for day in span) == pay_days


@each_calendar
@pytest.mark.parametrize("year", [-8, -1, 0, 1, 1496])
def test_every_day_converts_to_a_date_and_back(calendar, year):
    for day in days_of(calendar, year):
        date = calendar.date(day)
        assert (date.year, calendar.day(date)) == (year, day)


@given(st.dates())
def test_gregorian_agrees_with_datetime(date):
    day = GREGORIAN.day(Date(1, 0, 1)) + date.toordinal() - 1
    assert GREGORIAN.date(day) == Date(date.year, date.month - 1, date.day)
    assert GREGORIAN.weekday(day) == f"{date:%A}"


def test_gregorian_reaches_the_succession_wars():
    day = on(GREGORIAN, 31, "December", 3025)
    assert GREGORIAN.format(day) == "31 December 3025"
    assert GREGORIAN.weekday(day) == f"{datetime.date(3025, 12, 31):%A}"


@pytest.mark.parametrize(
    ("eve", "following"),
    [
        ((30, "Hammer", 1491), ["Midwinter", "1 Alturiak"]),
        ((30, "Tarsakh", 1491), ["Greengrass", "1 Mirtul"]),
        ((30, "Flamerule", 1491), ["Midsummer", "1 Eleasis"]),
        ((30, "Flamerule", 1492), ["Midsummer", "Shieldmeet", "1 Eleasis"]),
        ((30, "Eleint", 1491), ["Highharvestide", "1 Marpenoth"]),
        ((30, "Uktar", 1491), ["Feast of the Moon", "1 Nightal"]),
        ((29, "Nightal", 1492), ["30 Nightal", "1 Hammer"]),
    ],
)
def test_the_days_of_harptos_follow_in_order(eve, following):
    first = on(HARPTOS, *eve) + 1
    days = range(first, first + len(following))
    assert [HARPTOS.format(day, with_year=False) for day in days] == following


def test_festivals_do_not_shift_the_weekdays():
    assert HARPTOS.weekday(on(HARPTOS, 1, "Shieldmeet", 1492)) == ""
    assert HARPTOS.weekday(on(HARPTOS, 1, "Nightal", 1493)) == "1st day of the tenday"
    assert GREYHAWK.weekday(on(GREYHAWK, 1, "Planting", 591)) == "Starday"
    assert EBERRON.weekday(on(EBERRON, 28, "Vult", 998)) == "Sar"
    assert GALACTIC.weekday(on(GALACTIC, 1, "Tenthmonth", -19)) == "Primeday"


def test_years_before_yavin_count_down():
    last = on(GALACTIC, 35, "Tenthmonth", -19)
    assert GALACTIC.format(last) == "35 Tenthmonth 19 BBY"
    assert GALACTIC.format(last + 1) == "1 New Year Fete 18 BBY"


@pytest.mark.parametrize(
    ("calendar", "start", "months", "end"),
    [
        (HARPTOS, (14, "Hammer", 1492), 1, "14 Alturiak 1492"),
        (HARPTOS, (30, "Nightal", 1492), 13, "30 Hammer 1494"),
        (HARPTOS, (1, "Midwinter", 1492), 1, "1 Ches 1492"),
        (HARPTOS, (1, "Hammer", 0), -1, "1 Nightal -1"),
        (GREYHAWK, (5, "Needfest", 591), 2, "1 Coldeven 591"),
        (GREGORIAN, (31, "January", 3025), 1, "28 February 3025"),
        (GREGORIAN, (31, "January", 3028), 1, "29 February 3028"),
        (GREGORIAN, (31, "January", 3025), 2, "31 March 3025"),
    ],
)
def test_months_later_keeps_the_day_where_it_can(calendar, start, months, end):
    assert calendar.format(calendar.add_months(on(calendar, *start), months)) == end


def test_a_span_counts_its_months_and_then_its_days():
    day = HARPTOS.after(on(HARPTOS, 29, "Nightal", 1491), Span(months=1, days=3))
    assert HARPTOS.format(day) == "1 Alturiak 1492"


def test_a_year_is_as_many_months_as_the_calendar_has():
    day = GALACTIC.add_years(on(GALACTIC, 3, "Fifthmonth", 0), 2)
    assert GALACTIC.format(day) == "3 Fifthmonth 2 ABY"


@pytest.mark.parametrize(
    ("date", "reason"),
    [((1, "Shieldmeet", 1491), "not a leap year"), ((31, "Ches", 1491), "its last is 30")],
)
def test_a_day_that_does_not_exist_is_refused(date, reason):
    with pytest.raises(Refusal, match=reason):
        on(HARPTOS, *date)
