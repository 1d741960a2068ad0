from collections.abc import Sequence
from typing import Any

from django import forms

from battles.setup.entrants import Enemy, Entrant
from battles.setup.fields import RunnerField, side_field
from campaign.forms import NameField
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from rules.engine.limits import MOST_UNITS
from units.models import Design


class EnemyForm(forms.Form):
    """An army straight from designs. Left without units, it is ignored."""

    name = NameField(max_length=80, required=False)
    side = forms.Field()  # Holds its place, until the rules say how many there are.
    rating = forms.IntegerField(
        min_value=0, max_value=99, initial=1, required=False, label="Commander Rating"
    )

    def __init__(
        self, *args: Any, viewer: Viewer, designs: Sequence[Design], practice: bool, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.army = viewer.campaign.words.army
        self.fields["name"].label = f"Name of the {self.army}"
        self.fields["side"] = side_field("", viewer.campaign.system.battles.MOST_SIDES, initial=2)
        self.fields["runner"] = RunnerField(label="Run by", practice=practice)
        if not viewer.campaign.system.customs.has_characters:
            del self.fields["rating"]
        self.designs = {f"design_{design.pk}": design for design in designs}
        if not practice:
            self.fields["faction"] = forms.ModelChoiceField(
                known_factions(viewer).filter(keeps_books=False),
                required=False,
                empty_label="A new one, with no books",
            )
        for key, design in self.designs.items():
            self.fields[key] = forms.IntegerField(
                label=design.name,
                min_value=0,
                max_value=MOST_UNITS,
                required=False,
                widget=forms.NumberInput({"placeholder": "0"}),
            )

    def particulars(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.designs]

    def counts(self) -> list[forms.BoundField]:
        return [self[key] for key in self.designs]

    def in_use(self) -> bool:
        return any(field.value() for field in [self["name"], *self.counts()])

    def clean(self) -> None:
        data = self.cleaned_data
        has_units = any(data.get(key) for key in self.designs)
        if has_units and not data.get("name"):
            self.add_error("name", f"Give this {self.army} a name.")
        elif data.get("name") and not has_units:
            self.add_error("name", f"Give this {self.army} some units, or clear its name.")

    def entrant(self) -> Entrant | None:
        data = self.cleaned_data
        counts = {design: data[key] for key, design in self.designs.items() if data[key]}
        if not counts:
            return None
        enemy = Enemy(data["name"], counts, data.get("rating") or 0, data.get("faction"))
        control, temperament = data["runner"]
        return Entrant(enemy, data["side"] or 2, control=control, temperament=temperament)
