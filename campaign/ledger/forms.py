from typing import Any

from django import forms

from campaign.forms import MoneyField, reason_field
from campaign.viewer import Viewer
from campaign.visibility import known_factions


class EntryForm(forms.Form):
    """One of the GM's own ledger entries."""

    sign = forms.TypedChoiceField(
        label="Money",
        choices=[(1, "Comes in"), (-1, "Goes out")],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
    )
    amount = MoneyField()
    memo = forms.CharField(
        label="What for", max_length=300, help_text="The faction's players can read this."
    )

    @property
    def signed_amount(self) -> int:
        amount: int = self.cleaned_data["sign"] * self.cleaned_data["amount"]
        return amount


class ReversalForm(forms.Form):
    reason = reason_field()


class TransferForm(forms.Form):
    amount = MoneyField()
    memo = forms.CharField(
        label="What for",
        max_length=200,
        required=False,
        help_text="The players of both factions can read this.",
    )

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        factions = known_factions(viewer)
        for name, label in (("source", "From"), ("target", "To")):
            self.fields[name] = forms.ModelChoiceField(
                factions, label=label, empty_label="Choose a faction"
            )
        self.order_fields(["source", "target"])
