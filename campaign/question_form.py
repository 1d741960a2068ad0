"""Turns a rule system's questions into a form."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MoneyField
from rules.questions import LONGEST_LINE, SEPARATOR, Answer, Kind, Question, lines_of


class LinesInput(forms.Widget):
    """A text that is a list, with a box for each line."""

    template_name = "campaign/widgets/lines.html"
    use_fieldset = True

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        lines = lines_of(value or "")
        lines += [""] * (self.question.lines - len(lines))
        context["widget"] |= {"question": self.question, "lines": lines, "longest": LONGEST_LINE}
        return context

    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        boxes = data.getlist(name) if isinstance(data, QueryDict) else [data.get(name) or ""]
        return SEPARATOR.join(line for box in boxes for line in lines_of(box))

    def id_for_label(self, id_: str) -> str:
        return ""


class QuestionForm(forms.Form):
    """A form that asks a rule system's questions, after any fields of its own."""

    def __init__(self, *args: Any, questions: Iterable[Question], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.questions = list(questions)
        self.fields |= {question.key: _field(question) for question in self.questions}

    @property
    def answers(self) -> dict[str, Answer]:
        answers = {question.key: self.cleaned_data[question.key] for question in self.questions}
        return {key: None if answer == "" else answer for key, answer in answers.items()}

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (section, [self[question.key] for question in questions])
            for section, questions in groupby(self.questions, lambda question: question.section)
        ]


def _field(question: Question) -> forms.Field:
    common: dict[str, Any] = {
        "label": question.label,
        "help_text": question.help,
        "initial": question.default,
        "required": not question.optional and question.kind != Kind.FLAG,
    }
    choices = [(choice.key, choice.label) for choice in question.choices]
    blank = question.blank_label
    hint = {"placeholder": blank} if question.optional else {}
    match question.kind:
        case Kind.TEXT:
            lines = LinesInput(question) if question.lines else None
            return forms.CharField(max_length=question.longest, widget=lines, **common)
        case Kind.NUMBER:
            return forms.IntegerField(
                min_value=question.minimum,
                max_value=question.maximum,
                widget=forms.NumberInput(hint),
                **common,
            )
        case Kind.MONEY:
            return MoneyField(widget=forms.NumberInput(hint), **common)
        case Kind.FLAG:
            return forms.BooleanField(**common)
        case Kind.ONE_OF:
            none = [("", blank)] if question.optional else []
            return forms.ChoiceField(choices=none + choices, **common)
        case Kind.ANY_OF:
            widget = forms.CheckboxSelectMultiple
            return forms.MultipleChoiceField(choices=choices, widget=widget, **common)
