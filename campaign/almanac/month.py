"""A month of a calendar, laid out in weeks."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from rules.calendar import Calendar

ROW_WITHOUT_A_WEEK = 7


@dataclass(frozen=True)
class Cell:
    day: int
    number: int  # Within its month or festival.
    marks: list[tuple[str, str]]  # Labels, with their tones.


@dataclass(frozen=True)
class Grid:
    """A month or a festival. Days outside the week have no headings."""

    name: str
    festival: bool
    headings: list[tuple[str, str]]  # Each weekday in full, and in short.
    weeks: list[list[Cell | None]]


def month_grids(
    calendar: Calendar, first: int, marks: Mapping[int, Mapping[str, str]]
) -> list[Grid]:
    """The month that begins on this day, then any festivals before the next."""
    grids = []
    days = range(first, calendar.next_month(first))
    for index, run in groupby(days, lambda day: calendar.date(day).period):
        period = calendar.periods[index]
        dated = [
            Cell(day, number, list(marks.get(day, {}).items())) for number, day in enumerate(run, 1)
        ]
        place = calendar.place_in_week(dated[0].day)
        weekdays = () if place is None else calendar.weekdays
        width = len(weekdays) or len(calendar.weekdays) or ROW_WITHOUT_A_WEEK
        cells: list[Cell | None] = [*[None] * (place or 0), *dated]
        cells += [None] * (-len(cells) % width)
        weeks = [cells[at : at + width] for at in range(0, len(cells), width)]
        headings = [(name, _short(name)) for name in weekdays]
        grids.append(Grid(period.name, period.festival, headings, weeks))
    return grids


def _short(weekday: str) -> str:
    return weekday.split()[0][:4] if weekday[0].isdigit() else weekday[:3]
