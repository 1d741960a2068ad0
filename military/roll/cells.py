"""The cells of the roster that the GM can edit in place."""

from typing import Any, ClassVar

from django import forms

from campaign.forms import NameField
from campaign.viewer import Viewer
from military.armies.services import units_post
from military.models import Posting
from military.visibility import visible_armies
from units.models import Unit
from units.records.services import unit_annotate
from units.recruits.overrides import unit_override


class CellForm(forms.Form):
    cell: ClassVar[str]

    def __init__(self, data: Any, *, viewer: Viewer, unit: Unit) -> None:
        super().__init__(data)
        self.viewer, self.unit = viewer, unit
        field = self.fields["value"] = self.field()
        look = "form-select" if isinstance(field, forms.ChoiceField) else "form-control"
        field.widget.attrs |= {"id": f"{self.cell}-{unit.pk}", "class": f"{look} {look}-sm"}

    def field(self) -> forms.Field:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError


class NameCell(CellForm):
    cell = "name"

    def field(self) -> forms.Field:
        return NameField(
            label="Name",
            max_length=Unit.LONGEST_NAME,
            initial=self.unit.name,
            error_messages={"required": "A unit needs a name."},
        )

    def save(self) -> None:
        unit_override(actor=self.viewer, unit=self.unit, name=self.cleaned_data["value"])


class ArmyCell(CellForm):
    cell = "army"

    def field(self) -> forms.Field:
        army = self.viewer.campaign.words.army
        posting = Posting.objects.filter(unit=self.unit).first()
        return forms.ModelChoiceField(
            visible_armies(self.viewer).filter(faction=self.unit.faction_id, retired=False),
            label=army.capitalize(),
            required=False,
            empty_label=f"No {army}",
            initial=posting and posting.army_id,
        )

    def save(self) -> None:
        units_post(actor=self.viewer, units=[self.unit], army=self.cleaned_data["value"])


class StrengthCell(CellForm):
    cell = "strength"

    def field(self) -> forms.Field:
        reading = self.viewer.campaign.words.gauge.read(self.unit.sheet.toughness, self.unit.wounds)
        return forms.IntegerField(label=reading.label, initial=reading.value)

    def save(self) -> None:
        gauge = self.viewer.campaign.words.gauge
        strength = gauge.strength(self.unit.sheet.toughness, self.cleaned_data["value"])
        unit_override(actor=self.viewer, unit=self.unit, strength=strength)


class NoteCell(CellForm):
    cell = "note"

    def field(self) -> forms.Field:
        return forms.CharField(
            label="Public note",
            max_length=2000,
            required=False,
            initial=self.unit.public_note,
            widget=forms.Textarea({"rows": 2}),
        )

    def save(self) -> None:
        unit_annotate(actor=self.viewer, unit=self.unit, public_note=self.cleaned_data["value"])


CELL_FORMS = {form.cell: form for form in (NameCell, ArmyCell, StrengthCell, NoteCell)}
