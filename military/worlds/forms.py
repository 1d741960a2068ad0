from django import forms
from django.http import QueryDict

from campaign.forms import NameField
from military.models import World
from rules.azgaar import world as plain
from rules.azgaar.files import MOST_WORLD_BYTES, read_world
from rules.azgaar.generator import FEWEST_STATES, MOST_STATES
from rules.refusal import Refusal

MOST_MEGABYTES = MOST_WORLD_BYTES // 10**6
TOO_LARGE = (
    f"This file is larger than {MOST_MEGABYTES} MB. "
    "Save the world as a .map, which is much smaller than Full JSON."
)
MOST_REGIMENTS = 20_000
LARGEST_SEED = 999_999


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Choose a world file",
        help_text=f"A .map, Full JSON or Minimal JSON, plain or gzipped. Up to {MOST_MEGABYTES} MB "
        "once unpacked.",
        widget=forms.FileInput({"data-most-bytes": MOST_WORLD_BYTES, "data-too-large": TOO_LARGE}),
    )

    def clean_file(self) -> plain.World:
        file = self.cleaned_data["file"]
        if file.size > MOST_WORLD_BYTES:
            raise forms.ValidationError(TOO_LARGE)
        try:
            world = read_world(file.read())
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if len(world.regiments) > MOST_REGIMENTS:
            raise forms.ValidationError(
                f"This world has {len(world.regiments):,} regiments, and Muster can draw up to "
                f"{MOST_REGIMENTS:,}. Remove some in the generator, and save it again."
            )
        return world


class GenerateForm(forms.Form):
    states = forms.IntegerField(min_value=FEWEST_STATES, max_value=MOST_STATES, initial=8)
    seed = forms.IntegerField(
        min_value=0,
        max_value=LARGEST_SEED,
        required=False,
        help_text="The same seed gives the same world.",
        widget=forms.NumberInput({"placeholder": "Any"}),
    )


class RenameForm(forms.Form):
    name = NameField(label="The world's name", max_length=80)


class PartingForm(forms.Form):
    """The GM's word that a world may go. It names the world, in case another takes its place."""

    world = forms.IntegerField(min_value=1, max_value=2**53, widget=forms.HiddenInput)
    sure = forms.BooleanField(error_messages={"required": "Tick this box to go on."})

    def __init__(self, data: QueryDict | None, *, world: World) -> None:
        super().__init__(data, initial={"world": world.pk})
        self.fields["sure"].label = f"Remove {world} for good"
