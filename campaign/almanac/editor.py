"""The calendar's editor: a form, a row for each month or festival, and what they would do."""

from dataclasses import dataclass
from typing import Any

import msgspec
from django import forms
from django.http import QueryDict

from campaign.day_field import FURTHEST_YEAR
from campaign.forms import NameField, reason_field
from campaign.models import Campaign
from rules.calendar import Calendar, Date, Period
from rules.calendar_edits import MOST_PERIODS, anchored, check_calendar, with_pay_days_kept
from rules.refusal import Refusal

LONGEST_NAME = 40
LEAP_FIELDS = ("leap_every", "leap_except", "leap_unless")
BLANK = Calendar(name="Our calendar", periods=(Period("First month", 30),), weekdays=())


class PeriodForm(forms.Form):
    name = NameField(max_length=LONGEST_NAME)
    days = forms.IntegerField()
    leap_days = forms.IntegerField(required=False)
    festival = forms.BooleanField(required=False)
    in_week = forms.BooleanField(label="Has weekdays", required=False)

    def clean_leap_days(self) -> int:
        return int(self.cleaned_data["leap_days"] or 0)


class CalendarForm(forms.Form):
    name = NameField(label="Name of the calendar", max_length=80)
    era = forms.CharField(max_length=20, required=False, help_text="Such as DR.")
    era_before = forms.CharField(
        label="Era before year 0",
        max_length=20,
        required=False,
        help_text="With this, dates show their era.",
    )
    weekdays = forms.CharField(
        label="Days of the week",
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="In order, with commas between them. Leave it empty for no week.",
    )
    leap_every = forms.IntegerField(label="Leap year every", required=False, help_text="In years.")
    leap_except = forms.IntegerField(label="Except every", required=False)
    leap_unless = forms.IntegerField(label="Unless every", required=False)
    day = forms.IntegerField(min_value=1)
    month = forms.CharField(label="Month or festival", widget=forms.TextInput({"list": "months"}))
    year = forms.IntegerField(min_value=-FURTHEST_YEAR, max_value=FURTHEST_YEAR)
    weekday = forms.CharField(required=False, widget=forms.TextInput({"list": "weekdays"}))
    reason = reason_field("everyone")
    today = forms.IntegerField(widget=forms.HiddenInput)

    def clean_weekdays(self) -> tuple[str, ...]:
        names = self.cleaned_data["weekdays"].replace("\n", ",").split(",")
        weekdays = tuple(name.strip() for name in names if name.strip())
        if any(len(name) > LONGEST_NAME for name in weekdays):
            raise forms.ValidationError(f"A day's name can have {LONGEST_NAME} letters at most.")
        return weekdays


@dataclass(frozen=True)
class Preview:
    calendar: Calendar
    year_days: int
    leap_days: int
    dates: list[tuple[str, str, str]]  # What each is, and how it reads before and after.
    days_to_pay: tuple[int, int]  # Before and after.


class Editor:
    """Holds what was typed, sound or not. The rows post as `0-name`, `1-name` and so on."""

    def __init__(self, campaign: Campaign, typed: dict[str, Any], rows: list[dict[str, Any]]):
        self.campaign = campaign
        self.form = CalendarForm(typed)
        self.rows = [
            PeriodForm({f"{at}-{name}": value for name, value in row.items()}, prefix=str(at))
            for at, row in enumerate(rows)
        ]

    @classmethod
    def showing(cls, campaign: Campaign, calendar: Calendar, day: int) -> "Editor":
        """Filled in from a calendar, in which today would be `day`."""
        date = calendar.date(day)
        typed = {
            "name": calendar.name,
            "era": calendar.era,
            "era_before": calendar.era_before,
            "weekdays": ", ".join(calendar.weekdays),
            **dict(zip(LEAP_FIELDS, calendar.leap_cycle, strict=False)),
            "day": date.day,
            "month": calendar.periods[date.period].name,
            "year": date.year,
            "weekday": calendar.weekday(day),
            "today": campaign.today,
        }
        return cls(campaign, typed, [msgspec.structs.asdict(each) for each in calendar.periods])

    @classmethod
    def posted(cls, campaign: Campaign, data: QueryDict) -> "Editor":
        """What was sent, after the button that adds, raises or removes a row, if one was used."""
        rows: list[dict[str, Any]] = [
            {name: data.get(f"{at}-{name}") for name in PeriodForm.base_fields}
            for at in range(MOST_PERIODS + 1)
            if f"{at}-name" in data
        ]
        places = {str(at): at for at in range(len(rows))}
        if (at := places.get(data.get("remove", ""))) is not None:
            del rows[at]
        elif at := places.get(data.get("raise", "")):
            rows.insert(at - 1, rows.pop(at))
        elif data.get("add") == "month":
            rows.append({"name": f"Month {len(rows) + 1}", "days": 30, "in_week": True})
        elif data.get("add") == "festival":
            rows.append({"name": f"Festival {len(rows) + 1}", "days": 1, "festival": True})
        return cls(campaign, data.dict(), rows)

    def calendar(self) -> Calendar:
        """What was typed, or a refusal that names the first fault."""
        places = [(f"Row {at}, ", row) for at, row in enumerate(self.rows, 1)]
        for place, form in [*places, ("", self.form)]:
            for field in form:
                if field.errors:
                    raise Refusal(f"{place}{field.label}: {field.errors[0]}")
        typed = self.form.cleaned_data
        leap = [typed[name] for name in LEAP_FIELDS]
        cycle = tuple(years for years in leap if years is not None)
        if None in leap[: len(cycle)]:
            raise Refusal("Fill in the leap rule in order, leaving no box empty before the last.")
        calendar = Calendar(
            name=typed["name"],
            periods=tuple(Period(**row.cleaned_data) for row in self.rows),
            weekdays=typed["weekdays"],
            leap_cycle=cycle,
            era=typed["era"],
            era_before=typed["era_before"],
        )
        check_calendar(calendar)
        months = [period.name for period in calendar.periods]
        if typed["month"] not in months:
            raise Refusal(f"Give today's date again: there is no month called {typed['month']}.")
        date = Date(typed["year"], months.index(typed["month"]), typed["day"])
        return anchored(calendar, day=self.campaign.today, date=date, weekday=typed["weekday"])

    def preview(self) -> Preview:
        campaign = self.campaign
        old, today, start_day = campaign.calendar, campaign.today, campaign.start_day
        new = with_pay_days_kept(old, self.calendar(), start_day=start_day, today=today)
        days = {"Today": today}
        if (paid := old.last_pay_day(today)) > start_day:
            days["Last pay day"] = paid
        if start_day < today:
            days["The campaign began"] = start_day
        dates = [(label, old.format(day), new.format(day)) for label, day in days.items()]
        was_due, due = old.next_pay_day(today), new.next_pay_day(today)
        return Preview(
            calendar=new,
            year_days=sum(period.days for period in new.periods),
            leap_days=sum(period.leap_days for period in new.periods),
            dates=[*dates, ("Next pay day", old.format(was_due), new.format(due))],
            days_to_pay=(was_due - today, due - today),
        )
