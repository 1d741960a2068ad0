"""The form for one of the GM's own parts. What it asks depends on what has been answered."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from rules.entries import Entries
from rules.parts import all_questions, part_reading, relevant_questions
from rules.questions import Answer, Answers, Kind, Question, defaults
from rules.refusal import Refusal
from rules.sheets import PartKind
from units.designs.forms import Section, SectionedForm
from units.models import CustomPart

# The name of every button that changes the form without saving it.
REDRAW = "redraw"
_REDRAWS = {"hx-get": ".", "hx-vals": f'{{"{REDRAW}": ""}}'}


@dataclass(frozen=True)
class Entry:
    number: int
    section: Section


class PartForm(SectionedForm):
    """`shown` is the part's name and answers. They are checked only if it is being saved."""

    name = NameField(max_length=CustomPart.LONGEST_NAME)

    def __init__(self, kind: PartKind, shown: Answers, *, saving: bool = False) -> None:
        self.kind, self.shown = kind, shown
        questions = relevant_questions(kind, shown)
        super().__init__(shown if saving else None, questions=questions, initial=shown)
        for when in (when for one in all_questions(kind, shown) for when in one.only_if):
            if when.key in self.fields:
                self.fields[when.key].widget.attrs |= _REDRAWS

    def spare_typing(self) -> None:
        """Leave the browser's own boxes in place, since someone may be typing in one."""
        for field in self.fields.values():
            if isinstance(field.widget, forms.NumberInput | forms.TextInput):
                field.widget.attrs["hx-preserve"] = "true"

    @property
    def has_reading(self) -> bool:
        return self.kind.reading is not None

    def own_sections(self) -> list[Section]:
        return [section for section in self.layout() if section.title not in self._numbers()]

    def entries(self) -> list[Entry]:
        numbers = self._numbers()
        return [Entry(numbers[one.title], one) for one in self.layout() if one.title in numbers]

    def reading(self) -> tuple[list[str], list[str]]:
        """What the part on show does, or else what is wrong with it."""
        checked = PartForm(self.kind, {**self.shown, "name": "Unnamed"}, saving=True)
        if not checked.is_valid():
            return [], checked.faults()
        try:
            return list(part_reading(self.kind, str(self.shown.get("name")), checked.answers)), []
        except Refusal as refusal:
            return [], [str(refusal)]

    def _numbers(self) -> dict[str, int]:
        entries = self.kind.entries
        return {entries.title(n): n for n in entries.numbers(self.shown)} if entries else {}


def blank(kind: PartKind, example: str) -> Answers:
    """What a new part starts from."""
    if example in kind.examples:
        answers = kind.examples[example]
        return {**defaults(all_questions(kind, answers)), **answers, "name": f"{example} (variant)"}
    first = kind.entries.joined([defaults(kind.entries.questions)]) if kind.entries else {}
    return {**defaults(kind.questions), **first}


def as_sent(kind: PartKind, data: QueryDict) -> Answers:
    """What was typed, after adding or removing any entry that a button asked for."""
    typed = {one.key: _typed(one, data) for one in all_questions(kind, dict.fromkeys(data))}
    if kind.entries:
        own = {question.key: typed[question.key] for question in kind.questions}
        typed = own | _rearranged(kind.entries, typed, data.get(REDRAW, ""))
    return typed | {"name": data.get("name", "")}


def _typed(question: Question, data: QueryDict) -> Any:
    if question.kind is Kind.FLAG:
        return forms.BooleanField().to_python(data.get(question.key))
    if question.kind is Kind.ANY_OF:
        return data.getlist(question.key)
    # A question that has only now become relevant was not on the form that was sent.
    return data.get(question.key, question.default)


def _rearranged(entries: Entries, typed: Answers, button: str) -> dict[str, Answer]:
    kept = [one for n, one in enumerate(entries.split(typed), 1) if button != f"remove-{n}"]
    if button == "add" and len(kept) < entries.most:
        kept.append(defaults(entries.questions))
    return entries.joined(kept)
