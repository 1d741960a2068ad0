from typing import Any

from django import forms

from campaign.forms import MoneyField, NameField
from campaign.models import Campaign

NO_BOOKS = "For enemies whose money you do not track. Its units are free, instant and never unpaid."


class FactionForm(forms.Form):
    name = NameField(max_length=80, widget=forms.TextInput({"autofocus": True}))
    colour = forms.CharField(
        max_length=7, widget=forms.ColorInput({"class": "form-control-color", "list": "palette"})
    )
    monthly_income = MoneyField(
        label="Monthly income", required=False, help_text="It arrives on each pay day."
    )
    keeps_no_books = forms.BooleanField(
        required=False,
        help_text=f"{NO_BOOKS} Ticking it ends their training and clears their arrears. "
        "If you untick it, income and pay begin on the next pay day.",
    )

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, MoneyField):
                field.label = f"{field.label} ({campaign.currency})"
                field.widget.attrs["placeholder"] = "0"

    def clean_monthly_income(self) -> int:
        return self.cleaned_data["monthly_income"] or 0

    def clean(self) -> dict[str, Any]:
        self.cleaned_data["keeps_books"] = not self.cleaned_data.pop("keeps_no_books")
        return self.cleaned_data


class NewFactionForm(FactionForm):
    treasury = MoneyField(
        label="Treasury", signed=True, required=False, help_text="What it has today."
    )
    keeps_no_books = forms.BooleanField(required=False, help_text=NO_BOOKS)

    def clean_treasury(self) -> int:
        return self.cleaned_data["treasury"] or 0
