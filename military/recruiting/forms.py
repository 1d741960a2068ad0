from dataclasses import dataclass
from typing import Any

from django import forms

from campaign.forms import NameField
from campaign.ledger.outlook import Outlook, purchase_outlook
from campaign.models import Faction
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.requests.deeds import Recruit, objection_to
from military.requests.forms import note_field
from military.requests.services import must_ask
from military.visibility import visible_armies
from rules.refusal import Refusal
from rules.sheets import Sheet
from units.designs.selectors import sheet_for
from units.models import Unit
from units.names import abridged, next_names
from units.recruits.selectors import Terms, recruiting_terms
from units.recruits.services import MOST_AT_ONCE
from units.visibility import visible_designs

MOST_DAYS_LEFT = 36_500


@dataclass(frozen=True)
class Quote:
    """What the form would do if it were sent as it stands."""

    faction: Faction
    sheet: Sheet
    count: int
    names: str
    terms: Terms
    objection: str  # Why the rules forbid it to this player, if they do.

    def outlook(self) -> Outlook:
        terms = self.terms
        return purchase_outlook(
            self.faction, price=terms.levy, upkeep=terms.upkeep, payroll_day=terms.payroll_day
        )


class RecruitForm(forms.Form):
    count = forms.IntegerField(label="How many", min_value=1, max_value=MOST_AT_ONCE)
    name = NameField(
        max_length=Unit.LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"placeholder": "Automatic"}),
        help_text="For a single unit.",
    )
    days_left = forms.IntegerField(
        label="Days of training left",
        min_value=0,
        max_value=MOST_DAYS_LEFT,
        required=False,
        widget=forms.NumberInput({"placeholder": "Full training"}),
        help_text="Type 0 for units that are already trained.",
    )
    free = forms.BooleanField(required=False)
    # The box stands within the live quote, and a slow answer must not untick it.
    waiver = forms.BooleanField(
        label="Allow it, as the GM",
        required=False,
        widget=forms.CheckboxInput({"hx-preserve": "true"}),
    )

    def __init__(self, data: Any, *, viewer: Viewer, asked: dict[str, Any]) -> None:
        """`asked` fills in a form that has not been sent yet."""
        super().__init__(data)
        self.viewer = viewer
        self.factions = known_factions(viewer)
        self.designs = visible_designs(viewer).filter(retired=False)
        self.initial = {
            "faction": self.factions.values_list("pk", flat=True).first(),
            "design": self.designs.values_list("pk", flat=True).first(),
            "count": 1,
        } | asked
        self.fields["faction"] = forms.ModelChoiceField(self.factions, empty_label=None)
        self.fields["design"] = forms.ModelChoiceField(self.designs, empty_label=None)
        chosen = [one for one in self.factions if str(one.pk) == str(self["faction"].value())]
        self.fields["army"] = forms.ModelChoiceField(
            visible_armies(viewer).filter(faction__in=chosen, retired=False),
            required=False,
            label=viewer.campaign.words.army.capitalize(),
            empty_label=f"No {viewer.campaign.words.army}",
        )
        self.fields["free"].label = f"Charge no {viewer.campaign.words.price}"
        if not viewer.is_gm:
            for power in ("days_left", "free", "waiver"):
                del self.fields[power]
        if must_ask(viewer):
            self.fields["note"] = note_field()

    def clean(self) -> None:
        if self.cleaned_data.get("name") and self.cleaned_data.get("count", 1) > 1:
            self.add_error("name", "Several units cannot share a name. Leave it empty.")

    def order(self) -> dict[str, Any]:
        """The arguments of `army_recruit`."""
        order = dict(self.cleaned_data)
        name, free = order.pop("name"), order.pop("free")
        return order | {"names": [name] if name else [], "charge_levy": not free}

    def deed(self) -> Recruit:
        """What a player's form asks for."""
        given = self.cleaned_data
        return Recruit(
            self.viewer.campaign,
            given["faction"],
            given["design"],
            given["count"],
            given["name"],
            given["army"],
        )

    def preview(self) -> tuple[Quote | None, list[str]]:
        """The quote for what the form shows, or what is wrong with it."""
        shown = {name: self[name].value() for name in self.fields if name != "army"}
        form = RecruitForm(shown, viewer=self.viewer, asked={})
        if not form.is_valid():
            return None, [f"{field.label}: {field.errors[0]}" for field in form if field.errors]
        try:
            return form._quote(), []
        except Refusal as refusal:
            return None, [f"This design needs mending. {refusal}"]

    def _quote(self) -> Quote:
        deed, given = self.deed(), self.cleaned_data
        faction, count = deed.faction, deed.count
        sheet = sheet_for(deed.design.answers, deed.campaign)
        terms = recruiting_terms(
            deed.campaign,
            faction,
            sheet,
            count=count,
            charge_levy=not given.get("free"),
            days_left=given.get("days_left"),
        )
        names = deed.name or abridged(next_names(faction, deed.design, count))
        objection = "" if self.viewer.is_gm else objection_to(deed)
        return Quote(faction, sheet, count, names, terms, objection)
