from django import forms
from django.http import QueryDict

from campaign.forms import MoneyField, reason_field
from campaign.models import Campaign, Faction
from units.models import Unit
from units.training.terms import Offer, days_left, hurrying_charge


class SumForm(forms.Form):
    """Asks for a "refund" or a "charge", and why."""

    def __init__(self, data: QueryDict | None, *, name: str, offer: Offer, payer: Faction) -> None:
        super().__init__(data)
        label = f"Refund to {payer}" if name == "refund" else f"Charge to {payer}"
        self.fields[name] = MoneyField(
            label=label,
            initial=offer.amount if payer.keeps_books else 0,
            help_text=f"{offer.working} You may give any other amount.",
            widget=None if payer.keeps_books else forms.HiddenInput,
        )
        self.fields["reason"] = reason_field()


class HurryForm(forms.Form):
    def __init__(self, data: QueryDict | None, *, unit: Unit, campaign: Campaign) -> None:
        super().__init__(data)
        left = days_left(unit, campaign.today)
        self.fields["days"] = forms.IntegerField(
            label="Days to save",
            min_value=1,
            initial=left,
            help_text=f"Saving all {left:,} makes it ready today.",
        )
        if unit.faction.keeps_books:
            self.fields["charge"] = MoneyField(
                label=f"Charge to {unit.faction}",
                required=False,
                help_text="Leave this empty for the usual charge.",
            )
        self.fields["reason"] = reason_field()
        asked = self["days"].value()
        days = next((days for days in range(1, left) if str(days) == asked), left)
        self.offer = hurrying_charge(unit, campaign, days)
