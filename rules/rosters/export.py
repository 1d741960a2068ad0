"""Lays units out under the columns that the reader takes them back from."""

from collections.abc import Container, Iterable, Sequence

from msgspec import Struct

from rules.answers import BadAnswer, checked
from rules.questions import Answer, Answers, Kind
from rules.rosters.cells import Vocabulary, fold
from rules.rosters.columns import Status, common_columns
from rules.rosters.interface import Column
from rules.rosters.ranks import ranks_written
from rules.rosters.writing import Cell, Rows, coins
from rules.sheets import Part, Sheet
from rules.system import System


class Listed(Struct, frozen=True, kw_only=True):
    """A unit as a roster lists it. Each of the first fields is the key of a common column."""

    muster_id: str
    name: str
    design: str
    faction: str
    army: str
    status: Status
    days_left: int | None
    wounds: int

    answers: Answers
    sheet: Sheet


class Layout:
    def __init__(self, system: System, parts: Sequence[Part]) -> None:
        self._rules = system.rosters
        common = common_columns(system)
        self._common = [c for c in common if c.question.key in Listed.__struct_fields__]
        self._design = system.rosters.columns(parts)
        self._vocabularies = {c.question.key: Vocabulary(c) for c in self._design if c.ranks}
        self._names = {
            column.question.key: _names(column) for column in (*self._common, *self._design)
        }

    def table(self, units: Iterable[Listed]) -> Rows:
        headings = [column.question.label for column in (*self._common, *self._design)]
        return [headings, *map(self._row, units)]

    def edits(
        self, answers: Answers, sheet: Sheet, read: Answers, columns: Container[str]
    ) -> dict[str, Answer]:
        """The answers read from these columns of a unit's row that are not as exported."""
        exported = self._design_cells(answers, sheet)
        return {
            question.key: read[question.key]
            for column in self._design
            if (key := column.question.key) in columns
            and self._answered(column, read) != exported[key]
            for question in column.ranks or [column.question]
        }

    def _row(self, unit: Listed) -> list[Cell]:
        common = [self._cell(column, getattr(unit, column.question.key)) for column in self._common]
        return [*common, *self._design_cells(unit.answers, unit.sheet).values()]

    def _design_cells(self, answers: Answers, sheet: Sheet) -> dict[str, Cell]:
        figures = self._rules.figures(sheet)
        shown = dict(answers)
        for question in (column.question for column in self._design):
            if question.key in figures:
                try:
                    shown[question.key] = checked(question, figures[question.key])
                except BadAnswer:
                    shown[question.key] = None  # The rules gave more than can be typed.
        return {column.question.key: self._answered(column, shown) for column in self._design}

    def _answered(self, column: Column, answers: Answers) -> Cell:
        key = column.question.key
        if column.ranks:
            return ranks_written(column, answers, self._names[key], self._vocabularies[key])
        return self._cell(column, answers.get(key, column.question.default))

    def _cell(self, column: Column, answer: Answer) -> Cell:
        names = self._names[column.question.key]
        match answer:
            case bool():
                return "Yes" if answer else None
            case list():
                return "; ".join(sorted(names.get(key, key) for key in answer)) or None
            case int() if column.question.kind is Kind.MONEY:
                return coins(answer)
            case str() if answer.isdecimal() and column not in self._common:
                return int(answer)
            case str():
                return names.get(answer, answer)
        return answer


def _names(column: Column) -> dict[str, str]:
    """Each choice's name, or its key where the name would be read as something else."""
    known = Vocabulary(column).keys
    several = column.question.kind is Kind.ANY_OF
    return {
        choice.key: choice.label
        if known[fold(choice.label)] == choice.key
        and not (several and set(choice.label) & set(",;|"))
        else choice.key
        for choice in column.question.choices
    }
