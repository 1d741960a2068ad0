"""What the apps need from a rule system that has a page of tables."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from rules.questions import Answers

Row = Sequence[str | int]


class Table(Struct, frozen=True):
    """The first cell of each row is its heading."""

    title: str
    heads: Row
    rows: Sequence[Row]
    note: str = ""


class Chapter(Struct, frozen=True):
    title: str
    tables: Sequence[Table]


class Reference(Protocol):
    def chapters(self, house_rules: Answers) -> Sequence[Chapter]:
        """Every table that play needs, as these house rules have it."""
