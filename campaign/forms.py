"""Fields and form habits that every app shares."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from django import forms

from rules.answers import BadAnswer
from rules.money import COIN, MOST_MONEY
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
