from typing import Any

from django import forms

from campaign.forms import NameField
from campaign.viewer import Viewer
from military.models import Army
from units.models import Unit
from units.visibility import visible_units


def rating_field() -> forms.IntegerField:
    return forms.IntegerField(label="Commander Rating", min_value=0, max_value=99, initial=1)


class CharacterForm(forms.Form):
    name = NameField(max_length=80)
    rating = rating_field()
    commands = forms.BooleanField(
        label="Commands the army",
        required=False,
        help_text="Everyone else is a successor, in order of rating.",
    )
    hero = forms.BooleanField(label="Is a player character", required=False)
    level = forms.IntegerField(
        min_value=1, max_value=999, initial=1, help_text="It limits the units that they can lead."
    )

    def __init__(self, *args: Any, viewer: Viewer, army: Army, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["unit"] = forms.ModelChoiceField(
            visible_units(viewer).filter(posting__army=army, status__in=Unit.SERVING),
            label="Attached to",
            required=False,
            empty_label="No unit",
            help_text="A player character who is attached to a unit controls it in battle.",
        )
