from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from msgspec.structs import asdict

from campaign.forms import NameField
from military.unit_types.selectors import Holding, Places
from rules.azgaar.forces import Arm, UnitType
from rules.azgaar.raising import unit_types as rules
from rules.words import counted

DISBAND = " disband"  # No unit type's name begins with a space.
NOWHERE = -1


class UnitTypeForm(forms.Form):
    name = NameField(
        max_length=rules.LONGEST_NAME, help_text="Kept in lower case, with hyphens for spaces."
    )
    icon = forms.CharField(max_length=rules.LONGEST_ICON, help_text="An emoji or a few letters.")
    arm = forms.TypedChoiceField(
        choices=[(arm, arm.label) for arm in Arm],
        coerce=Arm,
        help_text="The generator calls this its type. It sets its modifiers and how it fights.",
    )
    rural = forms.FloatField(
        label="Rural %", min_value=0, max_value=100, help_text="0.25 is 25 in 10,000 country folk."
    )
    urban = forms.FloatField(
        label="Urban %", min_value=0, max_value=100, help_text="The same, of townspeople."
    )
    crew = forms.IntegerField(
        min_value=1, max_value=rules.MOST_CREW, help_text="People in each, for a state's total."
    )
    power = forms.FloatField(
        min_value=0, max_value=rules.MOST_POWER, help_text="The strength of each in battle."
    )
    separate = forms.BooleanField(
        required=False, help_text="It forms regiments of its own, as ships do."
    )

    field_order = ["name", "icon", "rural", "urban", "crew", "power", "arm"]

    def __init__(self, *args: Any, unit: UnitType, places: Places, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = asdict(unit)
        for limit, names in places.items():
            # An imported limit may name only what has left the map. That must not turn into "all".
            gone = [
                (key, f"Not on the map ({key})")
                for key in getattr(unit, limit) or ()
                if key not in names
            ]
            if getattr(unit, limit) == ():
                gone, self.initial[limit] = [(NOWHERE, "None at all")], [NOWHERE]
            self.fields[limit] = forms.TypedMultipleChoiceField(
                choices=[*names.items(), *gone],
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple({"class": "form-check-input"}),
            )

    def figures(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in {"separate", *rules.LIMITS}]

    def limits(self) -> list[forms.BoundField]:
        return [self[limit] for limit in rules.LIMITS]

    def unit_type(self) -> UnitType:
        limits: dict[str, Any] = {limit: self._allowed(limit) for limit in rules.LIMITS}
        return UnitType(**self.cleaned_data | limits)

    def _allowed(self, limit: str) -> tuple[int, ...] | None:
        ticked = set(self.cleaned_data[limit])
        if not ticked or len(ticked - {NOWHERE}) == len(self[limit]):
            return None
        return tuple(sorted(ticked - {NOWHERE}))


class HeirsForm(forms.Form):
    """Asks what becomes of the troops of each unit type that is to go."""

    def __init__(
        self, *args: Any, leaving: Iterable[Holding], staying: Sequence[UnitType], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        heirs = [(unit.name, f"They become {rules.label_of(unit.name)}") for unit in staying]
        for holding in leaving:
            if holding.troops:
                self.fields[f"heir-{holding.unit.name}"] = forms.ChoiceField(
                    label=f"What becomes of the {holding.troops:,} {holding.label} "
                    f"in {counted(holding.regiments, 'regiment')}?",
                    choices=[("", "Choose"), *heirs, (DISBAND, "They disband, for good")],
                )

    def heirs(self) -> dict[str, str | None]:
        return {
            key.removeprefix("heir-"): None if heir == DISBAND else heir
            for key, heir in self.cleaned_data.items()
        }
