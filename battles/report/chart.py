"""Line charts of how the armies fared. Dashes and shapes tell them apart without colour."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from battles.board.standings import SHAPES
from rules.engine.report import Report, charted
from rules.engine.scene import Standing

# The plot, in a picture that is 360 by 220: narrow, so that its text can be read on a phone.
LEFT, RIGHT, TOP, BOTTOM = 38, 348, 12, 182
MOST_TURN_LABELS = 10
MOST_VALUE_STEPS = 5
MARK = 10
DASHES = ("none", "7 4", "1.5 4", "10 3 2 3", "14 5")


@dataclass(frozen=True)
class Pen:
    army: Standing
    dashes: str
    shape: str


@dataclass(frozen=True)
class Series:
    pen: Pen
    points: str
    marks: list[tuple[int, int]]  # Their top left corners.


@dataclass(frozen=True)
class Tick:
    at: int
    label: str


@dataclass(frozen=True)
class Chart:
    title: str
    turn_word: str
    description: str
    series: list[Series]
    turns: list[Tick]
    values: list[Tick]


def pens_for(armies: Sequence[Standing]) -> list[Pen]:
    return [
        Pen(army, DASHES[place % len(DASHES)], SHAPES[place % len(SHAPES)])
        for place, army in enumerate(armies)
    ]


def charts_of(report: Report) -> list[Chart]:
    """None until there is a turn to show."""
    if len(report.readings) < 2:
        return []
    pens = pens_for(charted(report.scene))
    turns = [reading.turn for reading in report.readings]
    figures = {
        "Strength": [reading.strength for reading in report.readings],
        "Morale": [reading.morale for reading in report.readings],
    }
    word = report.scene.turn_word
    return [_chart(title, word, pens, turns, rows) for title, rows in figures.items() if any(rows)]


def _chart(
    title: str,
    turn_word: str,
    pens: Sequence[Pen],
    turns: Sequence[int],
    rows: Sequence[Mapping[int, int]],
) -> Chart:
    highest = max(1, *(value for row in rows for value in row.values()))
    step = _round_step(highest / MOST_VALUE_STEPS)
    ceiling = math.ceil(highest / step) * step
    last = len(rows) - 1
    labelled = range(0, len(rows), _round_step(last / MOST_TURN_LABELS))

    def x(place: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * place / last)

    def y(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * max(value, 0) / ceiling)

    series, told = [], []
    for pen in pens:
        army = pen.army.army
        values = {place: row[army] for place, row in enumerate(rows) if army in row}
        if not values:
            continue
        points = " ".join(f"{x(place)},{y(value)}" for place, value in values.items())
        marks = [
            (x(place) - MARK // 2, y(value) - MARK // 2)
            for place, value in values.items()
            if place in labelled or place == last
        ]
        series.append(Series(pen, points, marks))
        told.append(f"{pen.army.name} went from {values[min(values)]} to {values[max(values)]}.")
    return Chart(
        title=title,
        turn_word=turn_word,
        description=" ".join([f"{title} by {turn_word}.", *told]),
        series=series,
        turns=[Tick(x(place), str(turns[place] or "Start")) for place in labelled],
        values=[Tick(y(value), _short(value, step)) for value in range(0, ceiling + 1, step)],
    )


def _short(value: int, step: int) -> str:
    """Such as "20k", as the margin has room for four figures."""
    for size, suffix in ((10**9, "bn"), (10**6, "m"), (1000, "k")):
        if value and step >= size:
            return f"{value // size}{suffix}"
    return str(value)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is at least this."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(step for step in (power, 2 * power, 5 * power) if step >= least)
