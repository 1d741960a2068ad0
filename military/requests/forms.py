from typing import Any, ClassVar

from django import forms
from django.db.models import Case, When

from campaign.forms import MoneyField, NameField, SeveralOf
from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import Request
from military.requests.deeds import Deed, Disband, FormArmy, Move, Transfer
from military.requests.services import must_ask
from military.visibility import visible_armies
from units.models import Unit
from units.visibility import visible_units


def note_field() -> forms.CharField:
    return forms.CharField(
        label="Note for the GM (optional)", max_length=Request.LONGEST_NOTE, required=False
    )


class AnswerForm(forms.Form):
    answer = forms.CharField(max_length=Request.LONGEST_NOTE, required=False)


class DeedForm(forms.Form):
    """The same form asks the GM or acts at once, as the campaign is set."""

    kind: ClassVar[Request.Kind]

    def __init__(self, *args: Any, viewer: Viewer, faction: Faction, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.viewer, self.campaign, self.faction = viewer, viewer.campaign, faction
        self.fields |= self.questions()
        if must_ask(viewer):
            self.fields["note"] = note_field()

    @property
    def title(self) -> str:
        return self.kind.label

    def questions(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    def deed(self) -> Deed:
        raise NotImplementedError

    def _units_field(self, *, required: bool = True) -> SeveralOf:
        units = visible_units(self.viewer).filter(faction=self.faction, status__in=Unit.SERVING)
        free = units.filter(in_battle=False).select_related("posting__army")
        # One that is ticked from the start must be in sight.
        asked = self.initial.get("units", ())
        ticked = [pk for pk in free.values_list("pk", flat=True) if str(pk) in asked]
        return SeveralOf(
            free.order_by(Case(When(pk__in=ticked, then=0), default=1), "pk"),
            label_of=self._unit_label,
            required=required,
            widget=forms.CheckboxSelectMultiple,
            help_text="Units that are in a battle are not listed.",
            error_messages={
                "required": "Tick at least one unit.",
                "invalid_choice": "One of those units is in a battle, or no longer serves you.",
            },
        )

    def _unit_label(self, unit: Unit) -> str:
        army = unit.posting.army.name if hasattr(unit, "posting") else None
        facts = [unit.name, army or f"no {self.campaign.words.army}"]
        if self.faction.keeps_books:
            facts.append(f"{self.campaign.money(unit.sheet.pay)} a month")
        return " · ".join(facts)


class DisbandForm(DeedForm):
    kind = Request.Kind.DISBAND

    def questions(self) -> dict[str, forms.Field]:
        return {"units": self._units_field()}

    def deed(self) -> Disband:
        return Disband(self.campaign, self.faction, list(self.cleaned_data["units"]))


class MoveForm(DeedForm):
    kind = Request.Kind.MOVE

    def questions(self) -> dict[str, forms.Field]:
        armies = visible_armies(self.viewer).filter(faction=self.faction, retired=False)
        none = f"No {self.campaign.words.army}"
        army = forms.ModelChoiceField(armies, label="To", required=False, empty_label=none)
        return {"army": army, "units": self._units_field()}

    def deed(self) -> Move:
        given = self.cleaned_data
        return Move(self.campaign, self.faction, list(given["units"]), given["army"])


class FormArmyForm(DeedForm):
    kind = Request.Kind.FORM_ARMY

    @property
    def title(self) -> str:
        return f"Form {self.campaign.words.an_army}"

    def questions(self) -> dict[str, forms.Field]:
        hint = "The GM appoints its commander." if self.campaign.customs.has_characters else ""
        name = NameField(max_length=80, help_text=hint)
        return {"name": name, "units": self._units_field(required=False)}

    def deed(self) -> FormArmy:
        given = self.cleaned_data
        return FormArmy(self.campaign, self.faction, list(given["units"]), given["name"])


class TransferForm(DeedForm):
    kind = Request.Kind.TRANSFER

    def questions(self) -> dict[str, forms.Field]:
        others = self.campaign.factions.filter(keeps_books=True).exclude(pk=self.faction.pk)
        return {
            "recipient": forms.ModelChoiceField(others, label="To", empty_label=None),
            "amount": MoneyField(label=f"Amount in {self.campaign.currency}"),
        }

    def deed(self) -> Transfer:
        given = self.cleaned_data
        return Transfer(self.campaign, self.faction, given["recipient"], given["amount"])


FORMS: dict[str, type[DeedForm]] = {
    form.kind: form for form in (MoveForm, FormArmyForm, DisbandForm, TransferForm)
}
