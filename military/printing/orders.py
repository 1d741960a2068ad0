"""An order of battle, set as closely as it must be to fit one page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from military.armies.selectors import Muster
from military.roll.columns import in_order
from military.roll.lines import Line, reading_of
from rules.customs import Gauge, Reading

# What a page holds, counted in rows of the table.
ROWS_IN_ONE_COLUMN = 42
ROWS_IN_TWO_COLUMNS = 124
ROWS_IN_A_HEADING = 5


@dataclass(frozen=True)
class Row:
    """One unit, or several that have the same figures and status."""

    lines: Sequence[Line]
    gauge: Gauge

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def others(self) -> int:
        return len(self.lines) - 1

    @property
    def reading(self) -> Reading:
        return reading_of(self.lines, self.gauge)


@dataclass(frozen=True)
class Division:
    muster: Muster | None  # None for the units that are in no army.
    rows: list[Row]


@dataclass(frozen=True)
class OrderOfBattle:
    divisions: list[Division]
    is_close_set: bool


def order_of_battle(
    musters: Sequence[Muster], lines: Sequence[Line], gauge: Gauge
) -> OrderOfBattle:
    by_army = defaultdict(list)
    for line in in_order(lines, [], ""):
        by_army[line.army].append(line)
    parts: list[tuple[Muster | None, list[Line]]] = [(one, by_army[one.army]) for one in musters]
    if by_army[None]:
        parts.append((None, by_army[None]))
    headings = ROWS_IN_A_HEADING * len(parts)
    grouped = len(lines) + headings > ROWS_IN_TWO_COLUMNS
    divisions = [
        Division(muster, [Row(each, gauge) for each in _gathered(its_own, alike=grouped)])
        for muster, its_own in parts
    ]
    rows = sum(len(division.rows) for division in divisions)
    return OrderOfBattle(divisions, is_close_set=rows + headings > ROWS_IN_ONE_COLUMN)


def _gathered(lines: Sequence[Line], *, alike: bool) -> list[list[Line]]:
    if not alike:
        return [[line] for line in lines]
    groups = defaultdict(list)
    for line in lines:
        groups[line.design_id, line.sheet.stats, line.shown_status].append(line)
    return list(groups.values())
