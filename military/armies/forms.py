from typing import Any

from django import forms

from campaign.forms import NameField, SeveralOf
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.characters.forms import rating_field
from military.models import Army
from military.visibility import visible_armies
from units.models import Unit
from units.visibility import visible_units


class ArmyNameForm(forms.Form):
    name = NameField(max_length=80)


class ArmyForm(ArmyNameForm):
    commander = NameField(
        max_length=80, required=False, help_text="A name. You can appoint one later."
    )
    rating = rating_field()

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["faction"] = forms.ModelChoiceField(known_factions(viewer), empty_label=None)
        if not viewer.campaign.customs.has_characters:
            del self.fields["commander"], self.fields["rating"]
        self.order_fields(["name", "faction"])


class SplitForm(forms.Form):
    name = NameField(max_length=80)

    def __init__(self, *args: Any, viewer: Viewer, army: Army, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        new = f"the new {viewer.campaign.words.army}"
        self.fields["name"].label = f"Name of {new}"
        self.fields["characters"] = SeveralOf(
            army.characters.filter(fallen=False),
            label="Characters who go",
            label_of=lambda one: f"{one}, rating {one.rating}",
            required=False,
            widget=forms.CheckboxSelectMultiple,
            help_text="The commander leads it if they go, and otherwise the highest rated does.",
        )
        self.fields["units"] = SeveralOf(
            visible_units(viewer).filter(posting__army=army, status__in=Unit.SERVING).only("name"),
            label="Units that go",
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": f"Choose at least one unit for {new}."},
        )
        if not viewer.campaign.customs.has_characters:
            del self.fields["characters"]


class MergeForm(forms.Form):
    def __init__(self, *args: Any, viewer: Viewer, army: Army, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        has_characters = viewer.campaign.customs.has_characters
        self.fields["into"] = forms.ModelChoiceField(
            visible_armies(viewer).filter(faction=army.faction, retired=False).exclude(pk=army.pk),
            label="Merge into",
            empty_label=None,
            help_text=f"It keeps its name{' and its commander' * has_characters}.",
        )
