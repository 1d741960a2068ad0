"""A date in a campaign's calendar, typed as day, month and year."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from rules.calendar import Calendar, Date
from rules.refusal import Refusal

FURTHEST_YEAR = 99_999


class DayWidget(forms.MultiWidget):
    template_name = "campaign/day_widget.html"

    def __init__(self, calendar: Calendar, parts: list[forms.Widget]) -> None:
        self.calendar = calendar
        super().__init__(dict(zip(("day", "month", "year"), parts, strict=True)))

    def decompress(self, value: int | None) -> list[int | str | None]:
        if value is None:
            return [None, None, None]
        date = self.calendar.date(value)
        return [date.day, self.calendar.periods[date.period].name, date.year]


class DayField(forms.MultiValueField):
    """Takes and cleans to a day number. It posts NAME_day, NAME_month and NAME_year."""

    def __init__(self, calendar: Calendar, **kwargs: Any) -> None:
        self.calendar = calendar
        # Months go by name, so that one chosen from another calendar is refused, not misread.
        self.months = [period.name for period in calendar.periods]
        parts = [
            forms.IntegerField(min_value=1),
            forms.ChoiceField(
                choices=[(month, month) for month in self.months],
                error_messages={"invalid_choice": "This calendar has no month called %(value)s."},
            ),
            forms.IntegerField(min_value=-FURTHEST_YEAR, max_value=FURTHEST_YEAR),
        ]
        for part, label in zip(parts, ("Day", "Month", "Year"), strict=True):
            part.widget.attrs["aria-label"] = label
        parts[1].widget.attrs["class"] = "form-select"
        widget = DayWidget(calendar, [part.widget for part in parts])
        errors = {"required": "Give a day, a month and a year."}
        super().__init__(parts, widget=widget, error_messages=errors, **kwargs)

    def compress(self, data_list: list[Any]) -> int | None:
        if not data_list or data_list[0] is data_list[2] is None:
            return None
        day, month, year = data_list
        if day is None or year is None or not month:
            raise ValidationError(self.error_messages["required"])
        try:
            return self.calendar.day(Date(year, self.months.index(month), day))
        except Refusal as refusal:
            raise ValidationError(str(refusal)) from None
