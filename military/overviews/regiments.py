"""The regiments overview: a row for each regiment."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from military.models import World
from military.overviews.forms import Layout
from military.overviews.lines import RegimentLine
from military.overviews.tables import Column, Table
from rules.words import mentions


def _as_people_sort(name: str) -> str:
    """So that the 2nd comes before the 10th."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())


COLUMNS: Sequence[Column[RegimentLine]] = (
    Column("name", "Regiment", lambda line: _as_people_sort(line.name), is_number=False),
    Column("total", "Total", lambda line: line.total),
    Column("state", "State", lambda line: line.state.name.casefold(), is_number=False),
)


@dataclass(frozen=True)
class RegimentRow:
    line: RegimentLine
    total: str
    troops: list[str]


def regiment_table(
    lines: Iterable[RegimentLine], world: World, layout: Layout
) -> Table[RegimentLine]:
    matching = [
        line
        for line in lines
        if layout.state in {None, line.state.pk}
        and mentions(f"{line.name} {line.state}", layout.words)
    ]
    return layout.table(matching, COLUMNS, world.unit_types)


def regiment_rows(table: Table[RegimentLine], lines: Iterable[RegimentLine]) -> list[RegimentRow]:
    return [
        RegimentRow(line, table.shown(line.total, table.total), table.troop_cells(line))
        for line in lines
    ]
