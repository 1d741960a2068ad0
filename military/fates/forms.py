from typing import Any

from django import forms

from campaign.ledger.selectors import balance
from campaign.models import Campaign
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.fates.services import BANDITS, Fate, fates_open_to, reforming_terms
from units.models import Unit


class FateForm(forms.Form):
    def __init__(self, *args: Any, viewer: Viewer, unit: Unit, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.unit, self.campaign = unit, viewer.campaign
        self.fields["fate"] = forms.ChoiceField(
            choices=[(fate.value, fate.label) for fate in fates_open_to(unit.status)],
            widget=forms.RadioSelect({"class": "form-check-input"}),
            error_messages={"required": "Choose a fate."},
        )
        self.fields["faction"] = forms.ModelChoiceField(
            known_factions(viewer).exclude(pk=unit.faction_id),
            label="Goes to",
            required=False,
            empty_label="No other faction",
            help_text="For a fate in which the unit changes hands.",
        )

    def options(self) -> list[tuple[Any, str]]:
        """Each radio button, with what choosing it would do."""
        return [
            (button, consequence(Fate(button.data["value"]), self.unit, self.campaign))
            for button in self["fate"].subwidgets
        ]


def consequence(fate: Fate, unit: Unit, campaign: Campaign) -> str:
    match fate:
        case Fate.REFORM:
            return _reforming(unit, campaign)
        case Fate.DISBAND:
            return "It leaves the roster. This costs nothing."
        case Fate.GO_HOME:
            owed = f" It is still owed {campaign.money(unit.arrears)}." if unit.arrears else ""
            return f"It serves {unit.faction} again, in no army and for no levy.{owed}"
        case Fate.BANDITS:
            return f"It joins the faction chosen below, or else one called {BANDITS}."
        case Fate.MERCENARIES:
            return "The faction chosen below hires it for no levy. If none does, it leaves the war."
        case Fate.NEW_ARMY:
            return (
                f"It founds an army for the faction chosen below, or else for {unit.faction}. "
                "Others that do so today join it."
            )
        case Fate.CAPTURED if unit.status == Unit.Status.BROKEN:
            return "The faction chosen below takes it, still broken, and may pay to re-form it."
        case Fate.CAPTURED:
            return "The faction chosen below takes it into service, for no levy."


def _reforming(unit: Unit, campaign: Campaign) -> str:
    if not unit.faction.keeps_books:
        return f"{unit.faction} keeps no books, so it is back at once, free and at full strength."
    terms = reforming_terms(unit, campaign)
    ready = campaign.calendar.format(campaign.calendar.after(campaign.today, terms.training))
    left = campaign.money(balance(unit.faction) - terms.price)
    return (
        f"This costs {campaign.money(terms.price)}, which leaves {unit.faction} with {left}. "
        f"It is back at full strength on {ready}."
    )
