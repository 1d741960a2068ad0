from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from campaign.forms import SeveralOf
from campaign.viewer import Viewer
from military.overviews.tables import BY_ARM, Column, L, Table
from military.visibility import own_regiments
from rules.azgaar.forces import Arm, UnitType
from rules.azgaar.overviews import MOST_ALERT

MARKS = {
    "reveal": {"revealed": True},
    "hide": {"revealed": False},
    "pin": {"pinned": True},
    "unpin": {"pinned": False},
}


@dataclass(frozen=True)
class Layout:
    """How an overview's address asks for it to be shown."""

    show: str = ""
    sort: str = ""
    shares: bool = False
    state: int | None = None
    words: str = ""

    def unfiltered(self) -> "Layout":
        """The same order, with no line left out."""
        return Layout(show=BY_ARM if self.show == BY_ARM else "", sort=self.sort)

    def table(
        self, lines: Sequence[L], columns: Sequence[Column[L]], unit_types: Sequence[UnitType]
    ) -> Table[L]:
        return Table(lines, columns, unit_types, show=self.show, sort=self.sort, shares=self.shares)


class LayoutForm(forms.Form):
    show = forms.ChoiceField(
        choices=[(key, key) for key in (BY_ARM, *map(str, Arm))], required=False
    )
    sort = forms.CharField(required=False, strip=False)
    shares = forms.BooleanField(required=False)
    state = forms.IntegerField(required=False)
    words = forms.CharField(required=False, max_length=100)


def layout_of(query: QueryDict) -> Layout:
    """Whatever cannot be read is ignored."""
    form = LayoutForm(query)
    form.full_clean()
    return Layout(**form.cleaned_data)


class AlertForm(forms.Form):
    alert = forms.DecimalField(
        label="War alert",
        min_value=0,
        max_value=MOST_ALERT,
        decimal_places=2,
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value", "max_decimal_places"),
            f"Give a number from 0 to {MOST_ALERT:,}, with two decimals at most.",
        ),
    )


class MarkForm(forms.Form):
    mark = forms.ChoiceField(choices=[(key, key) for key in MARKS])
    matching = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict, *, viewer: Viewer) -> None:
        super().__init__(data)
        self.fields["regiments"] = SeveralOf(
            own_regiments(viewer),
            required="matching" not in data,
            error_messages={
                "required": "Tick some regiments first.",
                "invalid_choice": "One of those regiments is gone. Tick them again.",
            },
        )
