"""The military overview: a row for each state."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from military.models import World
from military.overviews.forms import Layout
from military.overviews.lines import StateLine
from military.overviews.tables import Column, Table
from rules.azgaar.numbers import rounded, short, whole
from rules.working import Figure

COLUMNS: Sequence[Column[StateLine]] = (
    Column("name", "State", lambda line: line.name.casefold(), is_number=False),
    Column("total", "Total with crews", lambda line: line.total),
    Column("alert", "War alert", lambda line: line.state.alert),
    Column("population", "Population", lambda line: line.population),
    Column("rate", "Rate", lambda line: line.rate),
)


@dataclass(frozen=True)
class StateRow:
    line: StateLine
    total: str
    population: str
    rate: str
    troops: list[str]


def two_places(number: float) -> str:
    return f"{rounded(number, 2):.2f}".rstrip("0").removesuffix(".")


def state_table(lines: Sequence[StateLine], world: World, layout: Layout) -> Table[StateLine]:
    return layout.table(lines, COLUMNS, world.unit_types)


def state_rows(table: Table[StateLine], order: Sequence[str] = ()) -> list[StateRow]:
    """`order` has the ids of the rows on show, which an edit must not move from under the GM."""
    places = {pk: place for place, pk in enumerate(order)}
    people = sum(line.population for line in table.lines)
    return [
        StateRow(
            line,
            table.shown(line.total, table.total, short),
            table.shown(line.population, people, short),
            f"{two_places(line.rate)}%",
            table.troop_cells(line),
        )
        for line in sorted(table.lines, key=lambda each: places.get(str(each.state.pk), len(order)))
    ]


def state_figures(table: Table[StateLine]) -> list[Figure]:
    if not (lines := table.lines):
        return []
    count, total = len(lines), table.total
    rate, alert = fmean(line.rate for line in lines), fmean(line.state.alert for line in lines)
    return [
        Figure("states", "States", count, str(count), "those in the table."),
        Figure(
            "total",
            "Total forces",
            total,
            short(total),
            f"{total:,} people. A state's total is each unit type's count × its crew.",
        ),
        Figure(
            "average",
            "Average forces",
            whole(total / count),
            short(total / count),
            f"{total:,} ÷ {count}.",
        ),
        Figure(
            "rate",
            "Average rate",
            None,
            f"{two_places(rate)}%",
            f"the rates add up to {two_places(rate * count)}%, ÷ {count}. "
            "A state's rate is its total ÷ its population.",
        ),
        Figure(
            "alert",
            "Average alert",
            None,
            two_places(alert),
            f"the alerts add up to {two_places(alert * count)}, ÷ {count}.",
        ),
    ]
