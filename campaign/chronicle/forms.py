from typing import Any

from django import forms

from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer
from campaign.visibility import known_factions

Audience = ChronicleEntry.Audience


class NoteForm(forms.Form):
    """One of the GM's own entries in the chronicle."""

    text = forms.CharField(
        label="What happened today", max_length=2000, widget=forms.Textarea({"rows": 4})
    )

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        factions = known_factions(viewer)
        self.audiences: dict[str, Faction | Audience] = {
            Audience.EVERYONE: Audience.EVERYONE,
            **{str(faction.pk): faction for faction in factions},
            Audience.GM: Audience.GM,
        }
        choices = [
            (key, who.label if isinstance(who, Audience) else f"Only {who}")
            for key, who in self.audiences.items()
        ]
        self.fields["known_to"] = forms.ChoiceField(label="Who may read it", choices=choices)

    def clean_known_to(self) -> Faction | Audience:
        return self.audiences[self.cleaned_data["known_to"]]
