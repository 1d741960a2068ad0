from typing import Any

from django import forms

from campaign.forms import MoneyField
from campaign.models import Campaign
from units.designs.forms import SheetForm
from units.models import Unit

MOST_DAYS_LEFT = 36_500


def _reason_field() -> forms.CharField:
    return forms.CharField(
        max_length=200,
        required=False,
        help_text="Optional. It goes in the chronicle, where the unit's players can read it.",
    )


class OverrideForm(forms.Form):
    name = forms.CharField(max_length=100)
    status = forms.ChoiceField(choices=Unit.Status.choices)
    strength = forms.IntegerField(min_value=0)
    days_left = forms.IntegerField(
        label="Days of training left", min_value=0, max_value=MOST_DAYS_LEFT
    )
    arrears = MoneyField(help_text="Changing this moves no money.")
    missed_pay_days = forms.IntegerField(min_value=0, max_value=999)
    reason = _reason_field()

    def __init__(self, *args: Any, unit: Unit, campaign: Campaign, **kwargs: Any) -> None:
        initial = {
            "name": unit.name,
            "status": unit.status,
            "strength": unit.strength,
            "days_left": max(unit.ready_day - campaign.today, 0),
            "arrears": unit.arrears,
            "missed_pay_days": unit.missed_pay_days,
        }
        super().__init__(*args, initial=initial, **kwargs)
        self.today = campaign.today
        self.fields["strength"].help_text = f"What is left of its {unit.sheet.toughness}."
        ready = campaign.calendar.format(unit.ready_day)
        self.fields["days_left"].help_text = f"Its ready date is now {ready}."
        # So that a form left open over a pay day does not write the old numbers back.
        for name in initial:
            self.fields[name].show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if "days_left" in changes:
            changes["ready_day"] = self.today + changes.pop("days_left")
        return changes


class RefitForm(SheetForm):
    reason = _reason_field()
