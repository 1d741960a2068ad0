from typing import Any

from django import forms

from battles.setup.fields import PlainSelect
from battles.zoom.table import Row, table_of, usable_designs
from military.models import World
from units.models import Design

LARGEST_SCALE = 1_000_000_000


class ZoomTableForm(forms.Form):
    def __init__(self, data: Any, *, world: World) -> None:
        super().__init__(data)
        self.designs = {str(design.pk): design for design in usable_designs(world)}
        choices = [("", "Stays out"), *((pk, each.name) for pk, each in self.designs.items())]
        self.rows: list[tuple[Row, forms.BoundField, forms.BoundField]] = []
        for row in table_of(world):
            name = row.kind.name
            # Named for the type, so that an old page cannot fill in another type's row.
            design, scale = (f"{part}_{name.encode().hex()}" for part in ("design", "scale"))
            self.fields[design] = forms.ChoiceField(
                choices=choices,
                initial=row.design and row.design.pk,
                required=False,
                widget=PlainSelect({"aria-label": f"Design for {name}"}),
            )
            attrs = {"aria-label": f"Scale for {name}", "class": "form-control form-control-sm"}
            self.fields[scale] = forms.IntegerField(
                min_value=1,
                max_value=LARGEST_SCALE,
                initial=row.scale,
                widget=forms.NumberInput(attrs),
            )
            self.rows.append((row, self[design], self[scale]))

    def table(self) -> dict[str, tuple[Design | None, int]]:
        data = self.cleaned_data
        return {
            row.kind.name: (self.designs.get(data[design.name]), data[scale.name])
            for row, design, scale in self.rows
        }
