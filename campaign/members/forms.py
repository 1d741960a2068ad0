from datetime import timedelta
from typing import Any

from django import forms

from campaign.forms import SeveralOf
from campaign.members.services import INVITATION_LIFE
from campaign.viewer import Viewer
from campaign.visibility import known_factions


class InvitationForm(forms.Form):
    note = forms.CharField(
        label="Who is it for?",
        max_length=60,
        required=False,
        help_text="This is optional, and only you see it.",
    )
    life = forms.TypedChoiceField(
        label="Expires in",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days")],
        coerce=lambda days: timedelta(days=int(days)),
        initial=INVITATION_LIFE.days,
    )

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["faction"] = forms.ModelChoiceField(known_factions(viewer), empty_label=None)
        self.order_fields(["faction"])


class MemberFactionsForm(forms.Form):
    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["factions"] = SeveralOf(
            known_factions(viewer), required=False, widget=forms.CheckboxSelectMultiple
        )
