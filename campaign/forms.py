"""Fields and form habits that every app shares."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import groupby
from typing import TYPE_CHECKING, Any

from django import forms
from django.http import QueryDict

from rules.answers import BadAnswer
from rules.money import COIN, MOST_MONEY
from rules.questions import LONGEST_LINE, SEPARATOR, Answer, Kind, Question, lines_of
from rules.refusal import Refusal


@contextmanager
def refusals_shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Turn a service's refusal into an error on the form, which keeps what was typed."""
    try:
        yield
    except Refusal as refusal:
        key = refusal.key if isinstance(refusal, BadAnswer) else None
        form.add_error(key if key in form.fields else None, str(refusal))


class NameField(forms.CharField):
    """One line. A name pasted from a spreadsheet can bring a tab, which no battle would take."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value and re.sub(r"[\x01-\x1f]+", " ", str(value)))


def reason_field(readers: str = "the players concerned") -> forms.CharField:
    """The optional "why" that the chronicle keeps beside what was done."""
    return forms.CharField(
        label="Why",
        max_length=200,
        required=False,
        help_text=f"Optional. It goes in the chronicle, where {readers} can read it.",
    )


class MoneyField(forms.DecimalField):
    """Typed in coins, cleaned to hundredths."""

    def __init__(self, *, signed: bool = False, **kwargs: Any) -> None:
        most = MOST_MONEY // COIN
        least = -most if signed else 0
        super().__init__(min_value=least, max_value=most, decimal_places=2, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return Decimal(value) / COIN if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        coins = super().clean(value)
        return None if coins is None else int(coins * COIN)


if TYPE_CHECKING:
    _SeveralOf = forms.ModelMultipleChoiceField[Any]
else:
    _SeveralOf = forms.ModelMultipleChoiceField


class SeveralOf(_SeveralOf):
    """Django's field, which lets an id too long for the database escape as an error."""

    def __init__(self, *args: Any, label_of: Callable[[Any], str] = str, **kwargs: Any) -> None:
        self.label_of = label_of
        super().__init__(*args, **kwargs)

    def label_from_instance(self, obj: Any) -> str:
        return self.label_of(obj)

    def clean(self, value: Any) -> Any:
        try:
            return super().clean(value)
        except OverflowError:
            raise forms.ValidationError("That is not one of the choices.") from None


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
