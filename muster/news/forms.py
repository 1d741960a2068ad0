from typing import Any

from django import forms

from campaign.viewer import Viewer
from campaign.visibility import visible_chronicle


class VisitForm(forms.Form):
    """The newest news on the page that the player has open."""

    ends_now = forms.BooleanField(required=False)

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        advances = viewer.campaign.advances.all()
        self.fields["entry"] = forms.ModelChoiceField(visible_chronicle(viewer), required=False)
        self.fields["advance"] = forms.ModelChoiceField(advances, required=False)
