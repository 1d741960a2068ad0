from django import forms
from django.http import QueryDict

from campaign.forms import MoneyField
from military.models import World
from rules.azgaar.forces import UnitType
from rules.azgaar.raising.unit_types import label_of


class PayForm(forms.Form):
    pays = forms.BooleanField(
        label="Regiments draw pay",
        required=False,
        widget=forms.CheckboxInput({"class": "form-check-input"}),
    )

    def __init__(self, data: QueryDict | None, *, world: World) -> None:
        super().__init__(data, initial={"pays": world.pays_regiments})
        # Fields go by name, so a form that was opened before the types changed cannot mix them up.
        self.unit_types = {f"rate-{unit.name.encode().hex()}": unit for unit in world.unit_types}
        for key, unit in self.unit_types.items():
            self.fields[key] = MoneyField(
                label=f"{unit.icon} {label_of(unit.name)}",
                required=False,
                initial=world.pay_rates.get(unit.name),
                widget=forms.NumberInput({"class": "form-control", "placeholder": "0"}),
            )

    @property
    def rates(self) -> dict[str, int]:
        """Those that could be read."""
        given = self.cleaned_data
        return {unit.name: given[key] for key, unit in self.unit_types.items() if given.get(key)}

    def rate_fields(self) -> list[tuple[UnitType, forms.BoundField]]:
        return [(unit, self[key]) for key, unit in self.unit_types.items()]
