from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

import msgspec
from django import forms

from campaign.viewer import Viewer
from military.visibility import own_states
from rules.azgaar.forces import Arm
from rules.azgaar.raising import DEFAULT_MODIFIERS, Modifiers
from rules.azgaar.raising.modifiers import LARGEST, LEAST_DIVISOR

TABLES = {"state_types": "State type", "rural": "Countryside", "urban": "Towns"}
HOSTILITY = {
    "hostility_enemy": "Enemy",
    "hostility_rival": "Rival",
    "hostility_suspicion": "Suspicion",
    "hostility_at_peace": "None of these",
}
FACTORS = {
    "horde_mounted": "A Horde's mounted troops",
    "republic_naval": "A Republic's ships",
    "capital": "A capital's troops",
}
DIVISORS = {
    "other_culture": "Another culture",
    "other_culture_in_union": "Another culture, in a Union",
    "other_religion": "Another religion",
    "other_religion_in_theocracy": "Another religion, in a Theocracy",
    "other_landmass": "Another landmass",
    "other_landmass_in_naval_state": "Another landmass, in a Naval state",
}


class ScopeForm(forms.Form):
    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["state"] = forms.ModelChoiceField(
            own_states(viewer).order_by("name"),
            required=False,
            empty_label="All states",
            widget=forms.Select({"class": "form-select w-auto mw-100"}),
        )


class Section(NamedTuple):
    title: str
    help: str
    fields: list[forms.BoundField]


class ModifiersForm(forms.Form):
    """A field for every figure, named by its path in the tables, such as "rural-wetland-naval"."""

    arms = tuple(Arm)

    def __init__(self, *args: Any, modifiers: Modifiers, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.shown = msgspec.to_builtins(modifiers, str_keys=True)
        self.usual = msgspec.to_builtins(DEFAULT_MODIFIERS, str_keys=True)
        self.tables = {
            title: {row.capitalize(): self._row(table, row) for row in self.usual[table]}
            for table, title in TABLES.items()
        }
        borders = {"quiet_borders": "To start with"}
        borders |= {f"relations-{relation}": relation for relation in self.usual["relations"]}
        self.sections = [
            Section(
                "Hostility",
                "A state's worst relation multiplies its alert.",
                self._add(HOSTILITY.items()),
            ),
            Section(
                "Neighbourhood",
                "Each neighbour's relation is added. The sum multiplies the alert.",
                self._add(borders.items(), least=-LARGEST),
            ),
            Section("Form and capital", "These multiply the troops.", self._add(FACTORS.items())),
            Section(
                "Possessions",
                "These divide the troops of a place that is unlike its state.",
                self._add(DIVISORS.items(), least=LEAST_DIVISOR),
            ),
        ]

    def modifiers(self) -> Modifiers:
        tables: dict[str, Any] = {}
        for name, figure in self.cleaned_data.items():
            *path, last = name.split("-")
            reduce(lambda table, key: table.setdefault(key, {}), path, tables)[last] = figure
        return msgspec.convert(tables, Modifiers)

    def _row(self, table: str, row: str) -> list[forms.BoundField]:
        return self._add(
            (f"{table}-{row}-{arm}", f"{TABLES[table]}, {row}, {arm.label.lower()}") for arm in Arm
        )

    def _add(self, labels: Iterable[tuple[str, str]], least: float = 0) -> list[forms.BoundField]:
        added = []
        for name, label in labels:
            usual, shown = _figure(self.usual, name), _figure(self.shown, name)
            attrs = {
                "aria-label": label,
                "title": f"The generator's is {usual:g}",
                "class": "form-control" if shown == usual else "form-control unusual",
            }
            self.fields[name] = forms.FloatField(
                label=label,
                initial=f"{shown:.15g}",
                min_value=least,
                max_value=LARGEST,
                widget=forms.NumberInput(attrs),
            )
            added.append(self[name])
        return added


def _figure(tables: dict[str, Any], name: str) -> float:
    *path, last = name.split("-")
    table = reduce(lambda table, key: table.get(key, {}), path, tables)
    return float(table.get(last, 0 if path == ["relations"] else 1))
