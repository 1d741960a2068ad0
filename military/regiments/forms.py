"""The editor's forms. They pass on only what was changed, so a stale one undoes nothing."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from campaign.forms import NameField
from military.marches.forces import Force
from military.models import Regiment, State
from military.regiments.card import troop_lines
from rules.azgaar.files.text import LONGEST_NOTE
from rules.azgaar.raising.unit_types import LONGEST_ICON
from rules.azgaar.regiments import MOST_TROOPS
from rules.azgaar.world import Point


class ChangeForm(forms.Form):
    def changes(self) -> dict[str, Any]:
        """The arguments for its service."""
        return self.cleaned_data


class RegimentForm(ChangeForm):
    name = NameField(
        max_length=100,
        required=False,
        show_hidden_initial=True,
        help_text="Leave it empty to restore its customary name.",
    )
    icon = forms.CharField(
        label="Emblem",
        max_length=LONGEST_ICON,
        show_hidden_initial=True,
        widget=forms.TextInput({"list": "emblems", "autocomplete": "off"}),
    )
    naval = forms.BooleanField(label="It is a fleet", required=False, show_hidden_initial=True)

    def __init__(self, data: QueryDict | None, *, regiment: Regiment) -> None:
        super().__init__(data, initial={key: getattr(regiment, key) for key in self.base_fields})
        self.lines = {f"troops-{each.unit}": each for each in troop_lines(regiment)}
        for key, line in self.lines.items():
            self.fields[key] = forms.IntegerField(
                label=f"{line.icon} {line.label}",
                initial=line.count or None,
                min_value=0,
                max_value=MOST_TROOPS,
                required=False,
                show_hidden_initial=True,
                widget=forms.NumberInput({"class": "form-control", "placeholder": 0}),
            )
        # A unit type's name may hold anything, and an id may not.
        for index, key in enumerate(self.lines):
            self.fields[key].widget.attrs["id"] = f"troops-{index}"

    def in_use(self) -> list[forms.BoundField]:
        return [self[key] for key in self.lines if self[key].initial or self[key].value()]

    def unused(self) -> list[forms.BoundField]:
        in_use = self.in_use()
        return [self[key] for key in self.lines if self[key] not in in_use]

    def changes(self) -> dict[str, Any]:
        changed = {key: self.cleaned_data[key] for key in self.changed_data}
        troops = {
            line.unit: changed.pop(key) or 0 for key, line in self.lines.items() if key in changed
        }
        return changed | {"troops": troops}


class NoteForm(ChangeForm):
    note = forms.CharField(
        max_length=LONGEST_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 6}),
        help_text="Its own state's players can read this.",
    )

    def changes(self) -> dict[str, Any]:
        return {"note": None} if "regenerate" in self.data else self.cleaned_data


def _measure(label: str) -> forms.FloatField:
    return forms.FloatField(label=label, required=False, show_hidden_initial=True)


class PositionForm(ChangeForm):
    """A drag sends just the fields that it changes."""

    x = _measure("Across")
    y = _measure("Down")
    base_x = _measure("Base, across")
    base_y = _measure("Base, down")
    angle = _measure("Angle in degrees")

    def __init__(self, data: QueryDict | None, *, regiment: Regiment) -> None:
        initial = {key: round(getattr(regiment, key), 2) for key in self.base_fields}
        super().__init__(data, initial=initial)

    def changes(self) -> dict[str, Any]:
        angle = (self.cleaned_data["angle"] or 0) if "angle" in self.changed_data else None
        return {
            "to": self._point("x", "y"),
            "base": self._point("base_x", "base_y"),
            "angle": angle,
        }

    def _point(self, *keys: str) -> Point | None:
        given = {key: self.cleaned_data[key] for key in keys if key in self.changed_data}
        given = {key: value for key, value in given.items() if value is not None}
        x, y = (given.get(key, self.initial[key]) for key in keys)
        return (x, y) if given else None


class OwnerForm(ChangeForm):
    def __init__(self, *args: Any, states: QuerySet[State], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["state"] = forms.ModelChoiceField(states.order_by("name"), empty_label="Choose")


class NewRegimentForm(OwnerForm):
    x = forms.FloatField(label="Across")
    y = forms.FloatField(label="Down")


class TargetForm(forms.Form):
    """Chooses another force, from the nearest to the farthest."""

    def __init__(
        self, data: QueryDict | None, *, regiment: Regiment, among: Mapping[str, Force]
    ) -> None:
        super().__init__(data)
        scale = regiment.state.world.scale
        self.among = among
        away = {key: scale.distance(regiment.place, other.place) for key, other in among.items()}
        choices = [
            (key, f"{other}, {other.owner}, {away[key]:,.0f} {scale.distance_unit}")
            for key, other in sorted(among.items(), key=lambda pair: away[pair[0]])
        ]
        self.fields["target"] = forms.ChoiceField(
            label="Or choose one", choices=[("", "Nearest first"), *choices]
        )

    @property
    def chosen(self) -> Force:
        return self.among[self.cleaned_data["target"]]
