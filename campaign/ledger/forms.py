from django import forms

from campaign.forms import MoneyField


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
