from typing import Any

from django import forms
from django.http import QueryDict

from campaign.day_field import DayField
from campaign.forms import MoneyField, NameField, reason_field
from campaign.models import Campaign
from units.designs.forms import SheetForm
from units.models import Unit
from units.recruits.statuses import shown_status, statuses_of


class OverrideForm(forms.Form):
    name = NameField(max_length=Unit.LONGEST_NAME)
    strength = forms.IntegerField(min_value=0)
    arrears = MoneyField(help_text="Changing this moves no money.")
    missed_pay_days = forms.IntegerField(min_value=0, max_value=999)
    reason = reason_field()

    def __init__(self, data: QueryDict | None, *, unit: Unit, campaign: Campaign) -> None:
        self.gauge, self.toughness = campaign.words.gauge, unit.sheet.toughness
        reading = self.gauge.read(self.toughness, unit.wounds)
        initial = {
            "name": unit.name,
            "status": shown_status(unit, campaign).value,
            "strength": reading.value,
            "arrears": unit.arrears,
            "missed_pay_days": unit.missed_pay_days,
        }
        super().__init__(data, initial=initial)
        self.fields["status"] = forms.ChoiceField(
            choices=[(status.value, status.label) for status in statuses_of(campaign)]
        )
        limit = "It can take" if self.gauge.counts_up else "Unwounded, it has"
        self.fields["strength"].label = reading.label
        self.fields["strength"].help_text = f"{limit} {reading.limit}."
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
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if "strength" in changes:
            changes["strength"] = self.gauge.strength(self.toughness, changes["strength"])
        return changes


class RefitForm(SheetForm):
    reason = reason_field()


class DisbandForm(forms.Form):
    reason = reason_field()
