from django import forms
from django.db.models import TextChoices

from campaign.clock.planner import next_event_day
from campaign.forms import reason_field
from campaign.models import Campaign


class Stride(TextChoices):
    DAYS = "days", "Days"
    MONTHS = "months", "Months"
    EVENT = "event", "To next event"


class SpanForm(forms.Form):
    """How far to look ahead."""

    count = forms.IntegerField(
        label="How many",
        min_value=1,
        max_value=99_999,
        required=False,
        widget=forms.NumberInput({"class": "form-control"}),
    )
    by = forms.ChoiceField(
        label="Advance by", choices=Stride.choices, widget=forms.Select({"class": "form-select"})
    )

    def to_day(self, campaign: Campaign) -> int:
        count: int = self.cleaned_data["count"] or 1
        match self.cleaned_data["by"]:
            case Stride.DAYS:
                return campaign.today + count
            case Stride.MONTHS:
                return campaign.calendar.add_months(campaign.today, count)
            case _:
                return next_event_day(campaign)


class AdvanceForm(forms.Form):
    """The days that a preview showed."""

    from_day = forms.IntegerField()
    to_day = forms.IntegerField()
    previewed = forms.CharField(required=False)


class UndoForm(forms.Form):
    advance = forms.IntegerField(widget=forms.HiddenInput)
    reason = reason_field("everyone")
