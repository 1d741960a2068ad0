"""The roll's columns, and sorting by them.

It is done here and not in the database, which knows neither a system's figures nor that the
2nd Pikes come before the 10th.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from military.roll.lines import STATUS_LABELS, Line
from rules.customs import Words
from units.models import Unit

Rank = str | tuple[int, ...]
STATUS_ORDER = {status: place for place, status in enumerate(STATUS_LABELS)}


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    rank: Callable[[Line], Rank]
    is_number: bool = False

    @property
    def falling_key(self) -> str:
        return f"-{self.key}"


@lru_cache(maxsize=8192)
def _natural(text: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), text.casefold())


def _status(line: Line) -> Rank:
    ready_day = line.ready_day if line.status == Unit.Status.TRAINING else 0
    return STATUS_ORDER[line.shown_status], ready_day, line.in_battle, line.arrears, line.wounds


def _army(line: Line) -> Rank:
    return _natural(line.army.name if line.army else "")


NAME = Column("name", "Unit", lambda line: _natural(line.name))
FACTION = Column("faction", "Faction", lambda line: _natural(line.faction.name))
STATUS = Column("status", "Status", _status)
PAY = Column("pay", "Pay", lambda line: (line.pay,), is_number=True)
NOTE = Column("note", "Public note", lambda line: line.public_note.casefold())


def own_columns(lines: Sequence[Line], words: Words) -> list[Column]:
    gauge = words.gauge

    def rank(line: Line) -> Rank:
        return (gauge.read(line.sheet.toughness, line.wounds).value,)

    strength = Column("strength", gauge.label, rank, is_number=True)
    army = Column("army", words.army.capitalize(), _army)
    return [NAME, FACTION, army, *figure_columns(lines), strength, STATUS, PAY, NOTE]


def foreign_columns(lines: Sequence[Line]) -> list[Column]:
    return [NAME, FACTION, *figure_columns(lines), NOTE]


def figure_columns(lines: Sequence[Line]) -> list[Column]:
    def column(place: int, key: str, label: str) -> Column:
        def rank(line: Line) -> Rank:
            value = line.sheet.stats[place].value
            return () if value is None else (value,)

        return Column(f"figure-{key}", label, rank, is_number=True)

    figures = lines[0].chief_figures if lines else ()
    return [column(place, figure.key, figure.label) for place, figure in enumerate(figures)]


def terms_in(lines: Iterable[Line], columns: Sequence[Column]) -> list[str]:
    """The name of every figure on show, in a column or beneath a unit's name."""
    headings = [column.label for column in columns if column.is_number]
    others = [figure.label for line in lines for figure in line.other_figures]
    return list(dict.fromkeys(headings + others))


def in_order(lines: Sequence[Line], columns: Sequence[Column], sort: str) -> list[Line]:
    """Sort by a column's key, falling if it begins with "-". Ties go by faction, then name."""
    ordered = sorted(lines, key=lambda line: (FACTION.rank(line), NAME.rank(line)))
    for column in columns:
        if sort in {column.key, column.falling_key}:
            ordered.sort(key=column.rank, reverse=sort == column.falling_key)
    return ordered
