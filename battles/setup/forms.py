from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from battles.board.standings import SHAPES
from battles.setup.selectors import fit_units
from battles.setup.services import Enemy, Entrant
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.models import Army
from military.visibility import visible_armies
from rules.board import Map
from units.models import Design
from units.visibility import visible_designs

SIDES = [(side, f"Side {side}") for side in range(1, len(SHAPES) + 1)]
MOST_OF_A_DESIGN = 100


def side_field(blank: str, **kwargs: Any) -> forms.TypedChoiceField:
    choices = [("", blank), *SIDES] if blank else SIDES
    return forms.TypedChoiceField(
        choices=choices, coerce=int, empty_value=None, required=False, **kwargs
    )


@dataclass(frozen=True)
class ArmyRow:
    army: Army
    fit: int
    side: forms.BoundField


class EnemyForm(forms.Form):
    """An army straight from designs. Left without units, it is ignored."""

    name = forms.CharField(max_length=80, required=False, label="Name of the army")
    side = side_field("", initial=2)
    rating = forms.IntegerField(
        min_value=0, max_value=99, initial=1, required=False, label="Commander Rating"
    )

    def __init__(self, *args: Any, viewer: Viewer, designs: Sequence[Design], **kwargs: Any):
        super().__init__(*args, **kwargs)
        self.designs = {f"design_{design.pk}": design for design in designs}
        self.fields["faction"] = forms.ModelChoiceField(
            known_factions(viewer).filter(keeps_books=False),
            required=False,
            empty_label="A new one, with no books",
        )
        for key, design in self.designs.items():
            self.fields[key] = forms.IntegerField(
                label=design.name,
                min_value=0,
                max_value=MOST_OF_A_DESIGN,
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
            self.add_error("name", "Give this army a name.")
        elif data.get("name") and not has_units:
            self.add_error("name", "Give this army some units, or clear its name.")

    def entrant(self) -> Entrant | None:
        data = self.cleaned_data
        counts = {design: data[key] for key, design in self.designs.items() if data[key]}
        if not counts:
            return None
        enemy = Enemy(data["name"], counts, data["rating"] or 0, data["faction"])
        return Entrant(enemy, data["side"] or 2)


class BattleForm(forms.Form):
    name = forms.CharField(
        max_length=100,
        required=False,
        help_text="Left empty, the battle is named after its map.",
    )
    defender = side_field("Nobody", help_text="A defender wins a stalemate.")
    public = forms.BooleanField(
        required=False,
        label="Everyone may watch",
        help_text="Otherwise only the players whose factions fight can see it.",
    )

    def __init__(self, data: QueryDict | None, *, viewer: Viewer, first_army: str = "") -> None:
        super().__init__(data)
        self.maps = {each.key: each for each in viewer.campaign.system.battles.MAPS}
        self.fields["map"] = forms.ChoiceField(
            choices=[(key, each.name) for key, each in self.maps.items()],
            initial=next(iter(self.maps)),
        )
        armies = list(visible_armies(viewer).filter(retired=False).select_related("faction"))
        fit = fit_units(viewer.campaign, armies)
        likely = _likely_sides([army for army in armies if fit[army.pk]], first_army)
        self.rows = []
        for army in armies:
            key = f"army_{army.pk}"
            self.fields[key] = side_field("Stays away", label=army.name, initial=likely.get(army))
            self.rows.append(ArmyRow(army, len(fit[army.pk]), self[key]))
        designs = list(visible_designs(viewer).filter(retired=False))
        self.enemies = [
            EnemyForm(data, viewer=viewer, designs=designs, prefix=f"enemy{number}")
            for number in (1, 2)
            if designs
        ]

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(enemy.is_valid() for enemy in self.enemies)])

    @property
    def chosen_map(self) -> Map:
        return self.maps[self.cleaned_data["map"]]

    def entrants(self) -> list[Entrant]:
        """Those who come, in setup order: side by side, as the form lists them."""
        sides = [(row.army, self.cleaned_data[row.side.name]) for row in self.rows]
        entrants = [Entrant(army, side) for army, side in sides if side]
        entrants += filter(None, (enemy.entrant() for enemy in self.enemies))
        return sorted(entrants, key=lambda entrant: entrant.side)


def _likely_sides(armies: Sequence[Army], first_army: str) -> dict[Army, int]:
    """With two armies of different factions there is nothing to choose."""
    armies = sorted(armies, key=lambda army: str(army.pk) != first_army)
    if len(armies) == 2 and armies[0].faction != armies[1].faction:
        return {armies[0]: 1, armies[1]: 2}
    return {army: 1 for army in armies if str(army.pk) == first_army or len(armies) == 1}
