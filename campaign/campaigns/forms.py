from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.day_field import DayField
from campaign.forms import NameField
from campaign.models import Campaign
from campaign.question_form import QuestionForm
from rules.answers import completed
from rules.calendar import Date
from rules.calendar_presets import CALENDARS
from rules.questions import Answers
from rules.registry import SYSTEMS
from rules.system import System

RULE_BY_RULE = "own"


@dataclass(frozen=True)
class RuleGroup:
    """House rules under one heading. With no heading, they are not folded away."""

    title: str
    fields: list[forms.BoundField]

    @property
    def changed(self) -> int:
        """How many are not at the system's own value."""
        return sum(one.field.has_changed(one.field.initial, one.value()) for one in self.fields)

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields)


class CampaignForm(QuestionForm):
    """What founding a campaign and changing it both ask.

    `chosen` holds the choices made so far on a form that has not been sent, for the parts of the
    page that depend on them.
    """

    name = NameField(label="Campaign name", max_length=80)
    currency = forms.CharField(max_length=20, help_text="It is written after each amount.")

    def __init__(self, data: QueryDict | None, chosen: Mapping[str, Any], system: System) -> None:
        super().__init__(data, questions=system.house_rules)
        self.system = system
        self.presets = {preset.key: preset for preset in system.presets}
        self.fields["preset"] = forms.ChoiceField(
            choices=[(key, key) for key in (*self.presets, RULE_BY_RULE)]
        )
        self.chosen_preset = self.presets.get(chosen.get("preset", ""))

    @property
    def house_rules(self) -> Answers:
        preset = self.presets.get(self.cleaned_data["preset"])
        return preset.answers if preset else self.answers

    @property
    def advice_templates(self) -> list[str]:
        return [f"campaign/campaigns/advice/{key}.html" for key in (self.system.key, "any")]

    def rule_groups(self) -> list[RuleGroup]:
        return [RuleGroup(title, fields) for title, fields in self.sections()]

    def start_from(self, house_rules: Answers) -> None:
        if self.chosen_preset:
            house_rules = self.chosen_preset.answers
        answers = completed(self.questions, house_rules)
        matches = (key for key, preset in self.presets.items() if preset.answers == answers)
        self.initial = {**self.initial, **answers, "preset": next(matches, RULE_BY_RULE)}


class NewCampaignForm(CampaignForm):
    system_key = forms.ChoiceField(
        label="Rule system", choices=[(key, system.name) for key, system in SYSTEMS.items()]
    )
    calendar = forms.ChoiceField(
        choices=[(key, preset.calendar.name) for key, preset in CALENDARS.items()]
    )
    starter_designs = forms.BooleanField(
        label="Add starter designs",
        help_text="A few common units, ready to recruit. You can change them later.",
        required=False,
        initial=True,
    )

    def __init__(self, data: QueryDict | None, chosen: Mapping[str, Any]) -> None:
        chosen = data or chosen
        system = SYSTEMS.get(chosen.get("system_key", ""), next(iter(SYSTEMS.values())))
        super().__init__(data, chosen, system)
        calendar_key = chosen.get("calendar", "")
        if calendar_key not in CALENDARS:
            calendar_key = system.calendar
        preset = CALENDARS[calendar_key]
        self.fields["start_day"] = DayField(preset.calendar, label="Start date")
        self.initial = {
            "system_key": system.key,
            "currency": system.currency,
            "calendar": calendar_key,
            "start_day": preset.calendar.day(Date(preset.year, 0, 1)),
        }
        self.start_from({})
        self.fields["name"].widget.attrs["autofocus"] = True
        self._refreshes("system_key", "#system-choices")
        self._refreshes("calendar", "#start-date")

    def _refreshes(self, field: str, part: str) -> None:
        self.fields[field].widget.attrs |= {
            "hx-get": ".",
            "hx-include": "#id_system_key",
            "hx-select": part,
            "hx-target": part,
            "hx-swap": "outerHTML",
        }


class CampaignSettingsForm(CampaignForm):
    players_manage = forms.BooleanField(
        label="Players manage their own factions",
        help_text="They recruit, disband, reorganise and send money at once, within the rules. "
        "Otherwise they send you requests.",
        required=False,
    )

    def __init__(
        self, data: QueryDict | None, chosen: Mapping[str, Any], campaign: Campaign
    ) -> None:
        super().__init__(data, chosen, campaign.system)
        self.initial = {
            "name": campaign.name,
            "currency": campaign.currency,
            "players_manage": campaign.players_manage,
        }
        self.start_from(campaign.house_rules)


class DeleteCampaignForm(forms.Form):
    # A word, since a campaign's name may hold what a keyboard cannot type.
    word = forms.RegexField(
        "(?i)^delete$",
        strip=True,
        label="Type “delete” to confirm",
        error_messages={"invalid": "That is not the word “delete”, so nothing was deleted."},
    )
