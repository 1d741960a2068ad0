"""Which units are ticked, on the roster or an army's page, and what is to be done with them."""

from enum import StrEnum, auto
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import reason_field
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.armies.services import units_post
from military.models import Army
from military.roll import services
from military.roll.filters import NO_ARMY, Choices, matching_lines
from military.visibility import visible_armies
from rules.words import counted
from units.models import Unit
from units.visibility import visible_units


class Action(StrEnum):
    MOVE = auto()
    GIVE = auto()
    HEAL = auto()
    REVEAL = auto()
    HIDE = auto()
    DISBAND = auto()
    CARDS = auto()


class BulkForm(forms.Form):
    action = forms.ChoiceField(
        choices=[(action, action) for action in Action],
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose what to do."),
    )
    units = forms.Field(widget=forms.MultipleHiddenInput, required=False)
    # How many matched when the GM chose them all, so that no unseen unit is swept up.
    matching = forms.IntegerField(required=False)
    army = forms.CharField(required=False)
    reason = reason_field()

    def __init__(self, *args: Any, viewer: Viewer, filters: QueryDict) -> None:
        super().__init__(*args)
        self.viewer, self.filters = viewer, filters
        self.chosen: list[Unit] = []
        self.fields["faction"] = forms.ModelChoiceField(
            known_factions(viewer),
            required=False,
            error_messages={"invalid_choice": "There is no such faction."},
        )

    def clean_army(self) -> Army | None:
        choice = self.cleaned_data["army"]
        if self.cleaned_data.get("action") != Action.MOVE or choice == NO_ARMY:
            return None
        words = self.viewer.campaign.words
        faults = {
            "required": f"Choose {words.an_army} to move them to.",
            "invalid_choice": f"There is no such {words.army}.",
        }
        armies = forms.ModelChoiceField(visible_armies(self.viewer), error_messages=faults)
        army: Army = armies.clean(choice)
        return army

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        if data["action"] == Action.GIVE and not data["faction"]:
            raise forms.ValidationError("Choose a faction to give them to.")
        self.chosen = self._all_that_match() if data["matching"] else self._ticked()

    def _all_that_match(self) -> list[Unit]:
        lines = matching_lines(self.viewer, self.filters, Choices.of(self.viewer))
        if len(lines) != self.cleaned_data["matching"]:
            raise forms.ValidationError("The roster changed meanwhile. Choose the units again.")
        return list(Unit.objects.filter(pk__in=[line.pk for line in lines]).only("pk"))

    def _ticked(self) -> list[Unit]:
        ticked = set(self.cleaned_data["units"])
        if not ticked:
            raise forms.ValidationError("Tick some units first.")
        units = [unit for unit in visible_units(self.viewer).only("pk") if str(unit.pk) in ticked]
        if len(units) < len(ticked):
            raise forms.ValidationError("One of those units is not on the roster.")
        return units

    def act(self) -> str:
        """Do it, and say what was done."""
        data, actor, units = self.cleaned_data, self.viewer, self.chosen
        reason = data["reason"]
        match data["action"]:
            case Action.MOVE:
                units_post(actor=actor, units=units, army=data["army"], reason=reason)
                where = (
                    f"to {data['army']}"
                    if data["army"]
                    else f"out of any {actor.campaign.words.army}"
                )
                return f"Moved {counted(len(units), 'unit')} {where}."
            case Action.GIVE:
                faction = data["faction"]
                done = services.units_give(actor=actor, units=units, faction=faction, reason=reason)
                return self._report(f"Gave {faction}", done, "retired or already its own")
            case Action.HEAL:
                done = services.units_heal(actor=actor, units=units, reason=reason)
                return self._report("Healed", done, "unhurt or not serving")
            case Action.REVEAL:
                done = services.units_reveal(actor=actor, units=units, revealed=True, reason=reason)
                return self._report("Revealed", done, "retired or already revealed")
            case Action.HIDE:
                done = services.units_reveal(
                    actor=actor, units=units, revealed=False, reason=reason
                )
                return self._report("Hid", done, "already hidden")
            case _:
                done = services.units_disband(actor=actor, units=units, reason=reason)
                return self._report("Disbanded", done, "already retired")

    def _report(self, did: str, done: list[Unit], why_not: str) -> str:
        left = len(self.chosen) - len(done)
        rest = f" {counted(left, 'other was', 'others were')} {why_not}." if left else ""
        return f"{did} {counted(len(done), 'unit')}.{rest}"
