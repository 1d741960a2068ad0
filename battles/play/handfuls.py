"""The three ways to say what a handful of real dice shows."""

from collections.abc import Iterator
from typing import Any

from django import forms

from rules.dice import MOST_COUNTED, Handful, Thrown
from rules.exhibit import Exhibit

BY_FACES, BY_COUNTS = "faces", "counts"  # Any other way leaves the throw to the app.


class FacesForm(forms.Form):
    def __init__(self, handful: Handful, data: Any = None) -> None:
        super().__init__(data)
        self.dice = handful.dice
        for place, die in enumerate(self.dice, 1):
            name = die.name or f"d{die.sides}"
            self.fields[f"die-{place}"] = forms.TypedChoiceField(
                label=f"Die {place}: {name}",
                choices=[(face, face) for face in range(1, die.sides + 1)],
                coerce=int,
                error_messages={
                    "required": "Pick the face that it shows.",
                    "invalid_choice": f"A d{die.sides} shows 1 to {die.sides}, not %(value)s.",
                },
            )

    def rows(self) -> Iterator[tuple[forms.BoundField, list[tuple[str, str, Exhibit | None]]]]:
        """Each die's field, with the number, words and picture of each of its faces."""
        for field, die in zip(self, self.dice, strict=True):
            numbers = map(str, range(1, die.sides + 1))
            words, pictures = die.faces or [""] * die.sides, die.pictures or [None] * die.sides
            yield field, list(zip(numbers, words, pictures, strict=True))

    @property
    def thrown(self) -> Thrown:
        return Thrown(faces=tuple(self.cleaned_data.values()))


class CountsForm(forms.Form):
    anyway = forms.BooleanField(label="Use these counts anyway", required=False)

    def __init__(self, handful: Handful, data: Any = None) -> None:
        super().__init__(data)
        self.handful = handful
        self.doubt = ""
        self.symbols = {f"count-{place}": each for place, each in enumerate(handful.symbols(), 1)}
        for name, symbol in self.symbols.items():
            self.fields[name] = forms.IntegerField(
                label=symbol.label,
                required=symbol.least > 0,
                min_value=0,
                max_value=MOST_COUNTED,
                error_messages={"min_value": "A count cannot be negative."},
            )

    @property
    def counts(self) -> list[forms.BoundField]:
        return [self[name] for name in self.symbols]

    @property
    def thrown(self) -> Thrown:
        return Thrown(counts=tuple(self.cleaned_data[name] or 0 for name in self.symbols))

    def clean(self) -> None:
        if not self.errors:
            self.doubt = self.handful.doubt_about(self.thrown.counts)
        if self.doubt and not self.cleaned_data["anyway"]:
            raise forms.ValidationError(self.doubt)
