from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.day_field import DayField
from campaign.forms import NameField
from campaign.viewer import Viewer
from military.models import Army
from military.scouting.sightings import ROUGH_NUMBERS, Sighting, conditions, sightings_of
from rules.customs import Words

SPARE_LINES = 2
MOST_SEEN = 9_999


class SightingForm(forms.Form):
    """One line. It is left out if it names no troops, or counts none."""

    troops = forms.CharField(
        max_length=80,
        required=False,
        widget=forms.TextInput(
            {"class": "form-control", "aria-label": "Troops", "placeholder": "Other troops"}
        ),
    )

    def __init__(self, *args: Any, rough: bool, words: Words, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if rough:
            self._choose("number", "Units", ROUGH_NUMBERS)
        else:
            attrs = {"class": "form-control", "aria-label": "Units"}
            self.fields["number"] = forms.IntegerField(
                min_value=0,
                max_value=MOST_SEEN,
                initial=1,
                required=False,
                widget=forms.NumberInput(attrs),
            )
            self._choose("condition", "Condition", conditions(words))

    def _choose(self, name: str, label: str, options: tuple[str, ...]) -> None:
        self.fields[name] = forms.ChoiceField(
            choices=[(option, option) for option in options],
            initial=options[0],
            widget=forms.Select({"class": "form-select", "aria-label": label}),
        )

    def sighting(self) -> Sighting | None:
        given = self.cleaned_data
        if not (given.get("troops") and given.get("number")):
            return None
        return Sighting(given["troops"], str(given["number"]), given.get("condition", ""))


class ScoutReportForm(forms.Form):
    """It starts from the truth, and the GM may change any of it."""

    army_name = NameField(max_length=80)
    banner = NameField(label="Under the banner of", max_length=80, required=False)
    commander = NameField(max_length=80, required=False)
    remarks = forms.CharField(
        label="The scout's own words (optional)",
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, data: QueryDict | None, *, viewer: Viewer, army: Army, rough: bool) -> None:
        campaign = viewer.campaign
        commander = None if rough else army.characters.filter(commands=True).first()
        initial = {
            "army_name": army.name,
            "banner": army.faction.name,
            "commander": commander.name if commander else "",
            "day": campaign.today,
        }
        super().__init__(data, initial=initial)
        self.fields["army_name"].label = campaign.words.army.capitalize()
        self.fields["faction"] = forms.ModelChoiceField(
            campaign.factions.exclude(pk=army.faction_id), label="Give it to", empty_label="Choose"
        )
        self.fields["day"] = DayField(campaign.calendar, label="Seen on")
        truth = [asdict(line) for line in sightings_of(army, rough=rough)]
        # The army may have changed since the form was shown, so count the lines that were sent.
        shown = sum(name.endswith("-troops") for name in data) if data else len(truth) + SPARE_LINES
        self.lines = [
            SightingForm(
                data,
                prefix=f"line{at}",
                rough=rough,
                words=campaign.words,
                initial=truth[at] if at < len(truth) else None,
            )
            for at in range(shown)
        ]

    def is_valid(self) -> bool:
        return super().is_valid() and all(line.is_valid() for line in self.lines)

    def sightings(self) -> list[Sighting]:
        return [sighting for line in self.lines if (sighting := line.sighting())]
