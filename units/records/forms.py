from django import forms
from django.http import QueryDict

from campaign.viewer import Viewer
from units.models import Unit


def _note_field(label: str, help_text: str) -> forms.CharField:
    # The hidden copy keeps a GM who edits one note from writing back a stale copy of the other.
    return forms.CharField(
        label=label,
        help_text=help_text,
        max_length=2000,
        required=False,
        show_hidden_initial=True,
        widget=forms.Textarea({"rows": 4}),
    )


class NotesForm(forms.Form):
    public_note = _note_field("Public note", "Anyone who may see the unit can read it.")
    gm_note = _note_field("GM's note", "Only a GM can read it.")

    def __init__(self, data: QueryDict | None, *, unit: Unit, viewer: Viewer) -> None:
        super().__init__(data)
        if not viewer.is_gm:
            del self.fields["gm_note"]
        self.initial = {name: getattr(unit, name) for name in self.fields}

    def changes(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class HonourForm(forms.Form):
    title = forms.CharField(
        label="Honour", max_length=100, help_text="Such as “Held the ford at Greywater”."
    )
