from typing import Any

from django import forms
from django.http import QueryDict

from campaign.chronicle.reasons import reason_field
from campaign.day_field import DayField
from campaign.forms import MoneyField
from campaign.models import Campaign
from units.designs.forms import SheetForm
from units.models import Unit


class OverrideForm(forms.Form):
    name = forms.CharField(max_length=100)
    status = forms.ChoiceField(choices=Unit.Status.choices)
    strength = forms.IntegerField(min_value=0)
    arrears = MoneyField(help_text="Changing this moves no money.")
    missed_pay_days = forms.IntegerField(min_value=0, max_value=999)
    reason = reason_field()

    def __init__(self, data: QueryDict | None, *, unit: Unit, campaign: Campaign) -> None:
        initial = {
            "name": unit.name,
            "status": unit.status,
            "strength": unit.strength,
            "arrears": unit.arrears,
            "missed_pay_days": unit.missed_pay_days,
        }
        super().__init__(data, initial=initial)
        self.fields["strength"].help_text = f"Unwounded, it has {unit.sheet.toughness}."
        self.fields["ready_day"] = DayField(
            campaign.calendar,
            label="Ready date",
            initial=unit.ready_day,
            help_text="A unit is in training until this date.",
        )
        # So that a form left open over a pay day does not write the old numbers back.
        for name in initial:
            self.fields[name].show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class RefitForm(SheetForm):
    reason = reason_field()


class DisbandForm(forms.Form):
    reason = reason_field()
