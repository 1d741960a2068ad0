"""Reads a table as a roster, and finds every error in one pass."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from rules.answers import BadAnswer
from rules.calendar import Span
from rules.questions import Answer, Answers, Kind, defaults
from rules.refusal import Refusal
from rules.rosters import cells
from rules.rosters.catalogue import Catalogue
from rules.rosters.cells import Vocabulary, digest, fold, quoted
from rules.rosters.columns import (
    MUSTER_ID,
    NAME,
    Status,
    as_exported,
    check_size,
    common_columns,
    find_header,
    match_headings,
)
from rules.rosters.files import Table
from rules.rosters.interface import Column
from rules.rosters.ranks import name_and_rank, ranks_read
from rules.rosters.roster import Corrections, Remark, Roster, Row, UnknownName
from rules.sheets import Part, Sheet
from rules.system import System
from rules.words import counted, listed

MOST_UNITS = 5_000
TOTALS = {"total", "totals", "subtotal", "grandtotal", "sum"}
FROM_ELSEWHERE = (
    " If it is another campaign's own, add it here under the same name, "
    "or copy a design that uses it."
)


class _Common(Struct, frozen=True):
    """A row's answers in the columns that every system has."""

    muster_id: str | None
    name: str | None
    design: str | None
    faction: str | None
    army: str | None
    count: int
    status: Status | None
    months_left: int | None
    days_left: int | None
    wounds: int


def read_roster(
    table: Table,
    system: System,
    *,
    parts: Sequence[Part] = (),
    house_rules: Answers | None = None,
    corrections: Corrections | None = None,
    designs: Mapping[str, Answers] | None = None,
) -> Roster:
    """Raises `Refusal` only for a table that no correction could mend."""
    check_size(table)
    catalogue = Catalogue({**system.units.STARTER_DESIGNS, **(designs or {})})
    corrections = corrections or Corrections()
    return _Reader(table, system, parts, house_rules or {}, corrections, catalogue).read()


class _Reader:
    def __init__(
        self,
        table: Table,
        system: System,
        parts: Sequence[Part],
        house_rules: Answers,
        corrections: Corrections,
        catalogue: Catalogue,
    ) -> None:
        self.system, self.parts, self.house_rules = system, parts, house_rules
        self.corrections, self.catalogue = corrections, catalogue
        self.design_columns = system.rosters.columns(parts)
        self.personal = [one.question.key for one in self.design_columns if one.personal]
        common = common_columns(system)
        self.columns = [*common, *self.design_columns]
        self.vocabularies = {
            column.question.key: Vocabulary(column)
            for column in self.columns
            if column.question.kind in {Kind.ONE_OF, Kind.ANY_OF}
        }
        self.header_row = min(
            corrections.header_row or find_header(table, self.columns), len(table)
        )
        self.header, self.body = table[self.header_row - 1], table[self.header_row :]
        self.headings = match_headings(self.header, self.body, self.columns, corrections.headings)
        self.heading_of = {heading.column: heading for heading in self.headings if heading.column}
        self.is_exported = MUSTER_ID.question.key in self.heading_of
        self.common = list(map(as_exported, common)) if self.is_exported else common
        self.unknown_names: dict[str, UnknownName] = {}
        self.errors: list[Remark] = []
        self.warnings: list[Remark] = []

    def read(self) -> Roster:
        self.check_headings()
        rows = [] if self.errors else self.read_rows()
        if not rows and not self.errors:
            self.errors.append(Remark("There are no units below the headings."))
        if (units := sum(row.count for row in rows)) > MOST_UNITS:
            message = f"This roster has {units:,} units, and the most is {MOST_UNITS:,}."
            self.errors.append(Remark(message))
        return Roster(
            header_row=self.header_row,
            headings=self.headings,
            questions=[column.question for column in self.columns],
            rows=rows,
            unknown_names=list(self.unknown_names.values()),
            errors=self.errors,
            warnings=self.warnings,
        )

    def check_headings(self) -> None:
        if NAME.question.key not in self.heading_of:
            message = "No column is headed Name, so the units have no names."
            self.errors.append(Remark(message, self.header_row))
        needed = (column.question for column in self.design_columns if column.needed)
        missing = [question.label for question in needed if question.key not in self.heading_of]
        if missing and not self.is_exported:
            message = f"No column is headed {listed(missing, 'or')}, which every unit needs."
            self.errors.append(Remark(message, self.header_row))
        uses = Counter(heading.column for heading in self.headings)
        for question in (column.question for column in self.columns):
            if uses[question.key] > 1:
                labels = [quoted(h.label) for h in self.headings if h.column == question.key]
                message = f"Only one of {listed(labels)} can be read as {question.label}."
                self.errors.append(Remark(message, self.header_row))
        if unused := [quoted(h.label) for h in self.headings if h.sample and not h.column]:
            message = f"Left out {counted(len(unused), 'column')}: {listed(unused)}."
            self.warnings.append(Remark(message))

    def read_rows(self) -> list[Row]:
        rows = []
        for number, row in enumerate(self.body, self.header_row + 1):
            # Empty rows, ruled lines and repeats of the header hold no unit.
            if row == self.header or not any(map(str.isalnum, "".join(row))):
                continue
            if fold(next(filter(None, row))) in TOTALS:
                self.warnings.append(Remark("Left out, because it is a row of totals.", number))
            elif any(row[len(self.header) :]):
                message = "This row has more cells than there are headings."
                self.errors.append(Remark(message, number))
            elif unit := self.read_row(number, row):
                rows.append(unit)
        return rows

    def read_row(self, number: int, row: Sequence[str]) -> Row | None:
        errors_before = len(self.errors)
        common = msgspec.convert(self.answers(number, row, self.common), _Common)
        design_errors_before = len(self.errors)
        design_name, design = self.design(number, row, common)
        sheet = self.sheet(number, design) if len(self.errors) == design_errors_before else None
        if sheet is None or common.name is None or len(self.errors) > errors_before:
            return None
        if common.count == 0:
            self.warnings.append(Remark("Left out, because its count is 0.", number))
            return None
        self.warn_about(number, common.name, sheet)
        status, training_left = self.training(number, common, sheet)
        return Row(
            number=number,
            muster_id=common.muster_id or "",
            name=common.name,
            design_name=design_name,
            faction=common.faction or "",
            army=common.army or "",
            count=common.count,
            status=status,
            training_left=training_left,
            wounds=common.wounds,
            design=design,
            sheet=sheet,
            personal={key: design[key] for key in self.personal},
            pattern=self.pattern(design_name, design),
        )

    def design(self, number: int, row: Sequence[str], common: _Common) -> tuple[str, Answers]:
        """The name of a row's design, and its answers."""
        answers = self.answers(number, row, self.design_columns)
        naming = next((one.question.key for one in self.design_columns if one.names_design), "")
        spelt_out = all(one.question.key in self.heading_of for one in self.design_columns)
        if not naming or spelt_out:
            return common.design or common.name or "", answers
        given = {key: answer for key, answer in answers.items() if self.cell(row, key)}
        name = common.design or str(given.pop(naming, common.name or ""))
        try:
            name, base = self.catalogue.find(name)
        except Refusal as refusal:
            self.errors.append(self.remark(str(refusal), number, "design"))
            return name, answers
        return name, {**defaults(one.question for one in self.design_columns), **base, **given}

    def pattern(self, name: str, design: Answers) -> tuple[Answers, Sheet] | None:
        if not self.personal:
            return None
        base = self.catalogue.find(name)[1] if name in self.catalogue else {}
        answers = {**design, **{key: base.get(key) for key in self.personal}}
        return answers, self.system.units.sheet(answers, self.parts, self.house_rules)

    def cell(self, row: Sequence[str], key: str) -> str:
        heading = self.heading_of.get(key)
        return row[heading.index] if heading and heading.index < len(row) else ""

    def answers(
        self, number: int, row: Sequence[str], columns: Sequence[Column]
    ) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        for column in columns:
            key = column.question.key
            try:
                answers |= self.answer(
                    column, self.cell(row, key), is_headed=key in self.heading_of
                )
            except Refusal as refusal:
                answers[key] = column.question.default
                self.errors.append(self.remark(str(refusal), number, key))
        return answers

    def answer(self, column: Column, cell: str, *, is_headed: bool) -> Answers:
        key = column.question.key
        if column.question is NAME.question and not cell:
            raise Refusal("The unit needs a name.")
        if column.needed and is_headed and fold(cell) in cells.NOTHING:
            raise Refusal(f"The unit needs its {column.question.label}.")
        vocabulary = self.vocabularies.get(key)
        if vocabulary is None:
            return {key: cells.read(column, cell)}
        chosen, faults = [], []
        for text in vocabulary.names_in(cell):
            try:
                name, rank = name_and_rank(text, vocabulary) if column.ranks else (text, 1)
                chosen.append((self.choice(column, vocabulary, name), rank))
            except Refusal as refusal:
                faults.append(str(refusal))
        if faults:
            raise Refusal(" ".join(faults))
        if column.ranks:
            return ranks_read(column, chosen)
        if column.question.kind is Kind.ANY_OF:
            return {key: sorted({str(choice) for choice, _ in chosen if choice})}
        return {key: chosen[0][0]}

    def choice(self, column: Column, vocabulary: Vocabulary, name: str) -> Answer:
        word = fold(name)
        if word in vocabulary.keys:
            return vocabulary.keys[word]
        key = f"{column.question.key}-{digest(word)}"
        if key not in self.unknown_names:
            corrected = self.corrections.names.get(key, "") in {None, *vocabulary.choices}
            suggestion = vocabulary.nearest(name)
            self.unknown_names[key] = UnknownName(key, name, column.question, suggestion, corrected)
        if self.unknown_names[key].corrected:
            return self.corrections.names[key]
        suggestion = self.unknown_names[key].suggestion
        hint = f" Did you mean {suggestion.label}?" if suggestion else ""
        if self.is_exported and column in self.design_columns:
            hint += FROM_ELSEWHERE
        raise Refusal(f"{quoted(name)} is not a name that Muster knows.{hint}")

    def sheet(self, number: int, design: Answers) -> Sheet | None:
        try:
            return self.system.units.sheet(design, self.parts, self.house_rules)
        except Refusal as refusal:
            key = refusal.key if isinstance(refusal, BadAnswer) else ""
            self.errors.append(self.remark(str(refusal), number, key))
            return None

    def warn_about(self, number: int, name: str, sheet: Sheet) -> None:
        if sheet.waiver:
            message = f"{sheet.waiver} Importing gives {name} the GM's waiver."
            self.warnings.append(Remark(message, number))
        if kept := [f"{f.label} {f.text}" for f in sheet.stats + sheet.costs if f.overridden]:
            message = f"Kept the file's {listed(kept)}, where the rules give something else."
            self.warnings.append(Remark(message, number))

    def training(self, number: int, common: _Common, sheet: Sheet) -> tuple[Status, Span]:
        whole, months, days = sheet.training, common.months_left, common.days_left
        status = common.status or (Status.PART_TRAINED if months or days else Status.TRAINED)
        if status is Status.PART_TRAINED:
            if months is not None or days is not None:
                return status if months or days else Status.TRAINED, Span(months or 0, days or 0)
            message = "No months left are given, so half its training remains, rounded up."
            self.warnings.append(Remark(message, number))
            return status, Span((whole.months + 1) // 2, (whole.days + 1) // 2)
        left = whole if status is Status.NEW else Span()
        for key, given, due in (
            ("months_left", months, left.months),
            ("days_left", days, left.days),
        ):
            if given not in {None, due}:
                message = f"Left out, because the unit is {status}."
                self.warnings.append(self.remark(message, number, key))
        return status, left

    def remark(self, message: str, number: int, key: str) -> Remark:
        """Name the column as the file does."""
        lists = {one.key: c.question.key for c in self.design_columns for one in c.ranks}
        if heading := self.heading_of.get(lists.get(key, key)):
            return Remark(message, number, heading.label)
        return Remark(message, number)
