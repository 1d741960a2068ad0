from datetime import timedelta
from typing import Any

from django import forms

from campaign.forms import SeveralOf, reason_field
from campaign.members.services import INVITATION_LIFE
from campaign.models import Role
from campaign.viewer import Viewer
from campaign.visibility import known_factions

ROLES = [
    (Role.PLAYER.value, "Player: sees their own factions"),
    (Role.SPECTATOR.value, "Spectator: sees only what is public"),
    (Role.GM.value, "GM: sees and changes everything"),
]


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(
        choices=ROLES, coerce=Role, initial=Role.PLAYER, widget=forms.RadioSelect
    )


class InvitationForm(RoleForm):
    note = forms.CharField(
        label="Who is it for?",
        max_length=60,
        required=False,
        help_text="This is optional, and only GMs see it.",
    )
    life = forms.TypedChoiceField(
        label="Expires in",
        choices=[(1, "A day"), (7, "A week"), (30, "30 days")],
        coerce=lambda days: timedelta(days=int(days)),
        initial=INVITATION_LIFE.days,
    )

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["faction"] = forms.ModelChoiceField(
            known_factions(viewer), label="A player's faction", empty_label=None, required=False
        )
        self.order_fields(["role", "faction"])

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("role") != Role.PLAYER:
            self.cleaned_data["faction"] = None
        return self.cleaned_data


class SeatForm(RoleForm):
    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["factions"] = SeveralOf(
            known_factions(viewer),
            label="A player's factions",
            help_text="A player sees the forces and treasury of each faction that you tick.",
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("role") != Role.PLAYER:
            self.cleaned_data["factions"] = []
        return self.cleaned_data


class PartingForm(forms.Form):
    reason = reason_field("only GMs")
