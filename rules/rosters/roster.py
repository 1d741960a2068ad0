"""A roster once it has been read: its units, and all that the GM should know about it."""

from collections.abc import Mapping

from msgspec import Struct

from rules.calendar import Span
from rules.questions import Answers, Choice, Question
from rules.rosters.columns import MUSTER_ID, Heading, Status
from rules.sheets import Sheet


class Corrections(Struct, frozen=True, kw_only=True):
    """What the GM has said about a file that does not speak for itself."""

    header_row: int | None = None
    headings: Mapping[str, str] = {}  # A column's key, or "" for none, by `Heading.key`.
    names: Mapping[str, str | None] = {}  # A choice's key, or None, by `UnknownName.key`.


class Row(Struct, frozen=True, kw_only=True):
    number: int
    muster_id: str
    name: str
    design_name: str
    faction: str
    army: str
    count: int
    status: Status
    training_left: Span
    wounds: int
    design: Answers
    sheet: Sheet
    personal: Answers = {}  # The answers that are the unit's own, and no part of its design.
    # The design and its sheet without those, if there are any.
    pattern: tuple[Answers, Sheet] | None = None


class Remark(Struct, frozen=True):
    """An error or a warning, and where in the file it points."""

    message: str
    row: int | None = None
    column: str = ""

    @property
    def place(self) -> str:
        if self.row is None:
            return ""
        return f"Row {self.row}, {self.column}" if self.column else f"Row {self.row}"

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class UnknownName(Struct, frozen=True):
    """A name that is none of its column's choices, such as a misspelt race."""

    key: str
    text: str
    question: Question
    suggestion: Choice | None
    corrected: bool


class Roster(Struct, frozen=True, kw_only=True):
    header_row: int
    headings: list[Heading]
    questions: list[Question]  # One for each column that a heading can be read as.
    rows: list[Row]  # Those without an error.
    unknown_names: list[UnknownName]
    errors: list[Remark]
    warnings: list[Remark]

    @property
    def columns(self) -> set[str]:
        """The keys of the columns that the file has."""
        return {heading.column for heading in self.headings}

    @property
    def is_exported(self) -> bool:
        return MUSTER_ID.question.key in self.columns

    @property
    def unit_count(self) -> int:
        return sum(row.count for row in self.rows)
