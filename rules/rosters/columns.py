"""The columns that every system's roster has, and how a file's headings are matched to columns."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from rules.engine.play import Outcome
from rules.questions import Choice, Kind, Question
from rules.refusal import Refusal
from rules.rosters.cells import digest, fold
from rules.rosters.files import MOST_COLUMNS, MOST_ROWS, Table
from rules.rosters.interface import Column
from rules.system import System

MOST_COUNT = 500
ROWS_ABOVE_HEADER = 30


class Status(StrEnum):
    TRAINED = "trained"
    PART_TRAINED = "part_trained"
    NEW = "new"
    BROKEN = "broken"
    UNCONTROLLED = "uncontrolled"
    SURRENDERED = "surrendered"
    DESTROYED = "destroyed"
    DISBANDED = "disbanded"

    @property
    def is_serving(self) -> bool:
        return self in {Status.TRAINED, Status.PART_TRAINED, Status.NEW}

    @property
    def label(self) -> str:
        return self.replace("_", "-").capitalize()


NAME = Column(
    Question("name", "Name", Kind.TEXT), ("Unit", "Unit name", "Troops", "Regiment", "Company")
)
# Only an exported roster has this column.
MUSTER_ID = Column(Question("muster_id", "Muster ID", Kind.TEXT))
_WHO = (
    MUSTER_ID,
    NAME,
    Column(Question("design", "Design", Kind.TEXT)),
    Column(
        Question("faction", "Faction", Kind.TEXT),
        ("Side", "Owner", "Nation", "Realm", "Kingdom"),
        {"-": None},
    ),
    Column(
        Question("army", "Army", Kind.TEXT), ("Force", "Host", "Lance"), {"-": None, "None": None}
    ),
    Column(
        Question("count", "Count", Kind.NUMBER, default=1, maximum=MOST_COUNT),
        ("Quantity", "Qty", "Units", "Number of units", "How many"),
        {"-": 0, "None": 0},
    ),
)
_TRAINING_LEFT = (
    Column(
        Question("months_left", "Months left", Kind.NUMBER, optional=True),
        ("Months remaining", "Months to go", "Training left"),
        suffixes=("months", "month"),
    ),
    Column(
        Question("days_left", "Days left", Kind.NUMBER, optional=True, maximum=999_999),
        ("Days remaining", "Days to go"),
        suffixes=("days", "day"),
    ),
)
_STATUS_WORDS = {
    **dict.fromkeys(["Ready", "Active", "Yes", "Y", "X", "True", "1"], "trained"),
    **dict.fromkeys(["Training", "In training", "Partly trained", "Part"], "part_trained"),
    **dict.fromkeys(["Untrained", "Recruit", "No", "N", "False", "0"], "new"),
}
# An exported roster gives names as the campaign holds them: longer, and "None" is a name too.
_LONGEST_STORED = {"name": 100, "design": 80, "faction": 80, "army": 80}


def common_columns(system: System) -> list[Column]:
    """In the system's own words, and with only the statuses that its units can have."""
    customs = system.customs
    possible = {
        Status.BROKEN: not customs.regroups,
        Status.UNCONTROLLED: customs.strays,
        Status.SURRENDERED: Outcome.SURRENDERED in customs.outcomes,
    }
    choices = tuple(Choice(one.value, one.label) for one in Status if possible.get(one, True))
    status = Question(
        "status", "Status", Kind.ONE_OF, choices=choices, optional=True, blank_label="Not stated"
    )
    label = system.words.wounds.capitalize()
    wounds = Question("wounds", label, Kind.NUMBER, default=0, maximum=9_999)
    return [
        *_WHO,
        Column(status, ("Trained", "Training", "Training state", "State"), _STATUS_WORDS),
        *_TRAINING_LEFT,
        Column(wounds, ("Wounds",)),
    ]


def as_exported(column: Column) -> Column:
    longest = _LONGEST_STORED.get(column.question.key)
    return Column(column.question, longest=longest) if longest else column


class Heading(Struct, frozen=True):
    index: int
    text: str
    sample: str  # The first thing written under it.
    column: str  # The key of the column that it is read as, or "" if it is left out.

    @property
    def key(self) -> str:
        return _heading_key(self.index, self.text)

    @property
    def label(self) -> str:
        return self.text or f"Column {self.index + 1}"


def _heading_key(index: int, text: str) -> str:
    """It holds the text too, so that a correction lapses when the heading is edited."""
    return f"{index}-{digest(text)}"


def _known(columns: Iterable[Column]) -> dict[str, Column]:
    return {
        fold(heading): column
        for column in columns
        for heading in (*column.aliases, column.question.label)
    }


def _bare(heading: str) -> str:
    """Read "Levy (gp)" as "Levy"."""
    return fold(re.sub(r"[(\[][^(\[]*[)\]]$", "", heading))


def _recognised(row: Sequence[str], known: Mapping[str, Column]) -> int:
    return len({_bare(cell) for cell in row[:MOST_COLUMNS]} & known.keys())


def fit(table: Table, system: System) -> int:
    """How many of a system's columns a table has."""
    known = _known((*common_columns(system), *system.rosters.columns(())))
    return max((_recognised(row, known) for row in table[:ROWS_ABOVE_HEADER]), default=0)


def system_of(table: Table, systems: Iterable[System]) -> System:
    return max(systems, key=lambda system: fit(table, system))


def check_size(table: Table) -> None:
    rows = [row for row in table if any(row)]
    if not rows:
        raise Refusal("The roster is empty.")
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A roster can have at most {MOST_ROWS:,} rows. Split it into smaller ones.")
    if any(any(row[MOST_COLUMNS:]) for row in rows):
        raise Refusal(f"A roster can have at most {MOST_COLUMNS} columns.")


def find_header(table: Table, columns: Sequence[Column]) -> int:
    """The number of the row that holds the headings, below any title."""
    known = _known(columns)
    rows = [(number, row) for number, row in enumerate(table, 1) if any(row)][:ROWS_ABOVE_HEADER]
    filled = {number: sum(map(bool, row)) for number, row in rows}
    recognised = {number: _recognised(row, known) for number, row in rows}
    best = max(recognised, key=recognised.__getitem__)
    if recognised[best] > 1:
        return best
    # The headings are the GM's own, so take the first row that is too full to be a title.
    return next(number for number in filled if filled[number] > max(filled.values()) / 2)


def match_headings(
    header: Sequence[str], body: Table, columns: Sequence[Column], chosen: Mapping[str, str]
) -> list[Heading]:
    """Give each heading the column that the GM chose, or else the one that it names."""
    known = _known(columns)
    named = {
        index: known[word] for index, text in enumerate(header) if (word := _bare(text)) in known
    }
    allowed = {"", *(column.question.key for column in columns)}
    keys = {
        index: key
        for index, text in enumerate(header)
        if (key := chosen.get(_heading_key(index, text))) in allowed
    }
    # A column's own heading beats an alias: beside "Name", "Unit" is something else.
    for index in sorted(named, key=lambda i: _bare(header[i]) != fold(named[i].question.label)):
        if named[index].question.key not in keys.values():
            keys.setdefault(index, named[index].question.key)
    headings = []
    for index, text in enumerate(header[:MOST_COLUMNS]):
        sample = next((row[index] for row in body if index < len(row) and row[index]), "")
        if text or sample:
            headings.append(Heading(index, text, sample, keys.get(index, "")))
    return headings
