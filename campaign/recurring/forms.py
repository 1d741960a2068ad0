from typing import Any

from django import forms

from campaign.day_field import DayField
from campaign.forms import MoneyField
from campaign.viewer import Viewer
from campaign.visibility import known_factions


class RecurringForm(forms.Form):
    memo = forms.CharField(
        label="What for", max_length=200, help_text="The factions' players can read this."
    )
    amount = MoneyField(label="Amount each month")

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        factions, calendar = known_factions(viewer), viewer.campaign.calendar
        self.fields |= {
            "source": forms.ModelChoiceField(
                factions, label="Paid by", required=False, empty_label="No faction: it is income"
            ),
            "target": forms.ModelChoiceField(
                factions, label="Paid to", required=False, empty_label="No faction: it is a cost"
            ),
            "first_day": DayField(calendar, label="Starts"),
            "last_day": DayField(
                calendar,
                label="Ends",
                required=False,
                help_text="Leave the day and year empty if it has no end.",
            ),
        }
