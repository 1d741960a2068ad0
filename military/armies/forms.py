from typing import Any

from django import forms

from campaign.forms import NameField, SeveralOf
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.models import Army
from military.visibility import visible_armies
from units.models import Unit
from units.visibility import visible_units

NO_ARMY = "none"


def _rating_field() -> forms.IntegerField:
    return forms.IntegerField(label="Commander Rating", min_value=0, max_value=99, initial=1)


class ArmyNameForm(forms.Form):
    name = NameField(max_length=80)


class ArmyForm(ArmyNameForm):
    commander = NameField(
        max_length=80, required=False, help_text="A name. You can appoint one later."
    )
    rating = _rating_field()

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["faction"] = forms.ModelChoiceField(known_factions(viewer), empty_label=None)
        if not viewer.campaign.customs.has_characters:
            del self.fields["commander"], self.fields["rating"]
        self.order_fields(["name", "faction"])


class SplitForm(forms.Form):
    name = NameField(label="Name of the new army", max_length=80)

    def __init__(self, *args: Any, viewer: Viewer, army: Army, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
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
            error_messages={"required": "Choose at least one unit for the new army."},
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
            help_text=f"That army keeps its name{' and its commander' * has_characters}.",
        )


class CharacterForm(forms.Form):
    name = NameField(max_length=80)
    rating = _rating_field()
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


class PostingForm(forms.Form):
    """The ticked units of a roster or an army's page, and where they are to go."""

    units = forms.Field(
        widget=forms.MultipleHiddenInput, error_messages={"required": "Tick the units to move."}
    )
    army = forms.CharField(error_messages={"required": "Choose an army to move them to."})

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.viewer = viewer

    def clean_units(self) -> list[Unit]:
        ticked = set(self.cleaned_data["units"])
        units = [unit for unit in visible_units(self.viewer).only("pk") if str(unit.pk) in ticked]
        if len(units) < len(ticked):
            raise forms.ValidationError("One of those units is not on the roster.")
        return units

    def clean_army(self) -> Army | None:
        choice = self.cleaned_data["army"]
        if choice == NO_ARMY:
            return None
        gone = {"invalid_choice": "There is no such army."}
        armies = forms.ModelChoiceField(visible_armies(self.viewer), error_messages=gone)
        army: Army = armies.clean(choice)
        return army
