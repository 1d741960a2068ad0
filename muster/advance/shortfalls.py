"""The GM's choice of whom to pay, for each faction that cannot pay everyone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from django import forms
from django.http import QueryDict

from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import Army
from military.visibility import visible_armies
from units.models import Unit
from units.payroll.policies import Method, PayChoice, standing_choices
from units.visibility import visible_units

ORDERS = (Method.OLDEST, Method.CHEAPEST, Method.DEAREST, Method.NEEDIEST)


def _label(method: Method, faction: Faction) -> str:
    if method == Method.NEEDIEST and not faction.campaign.customs.strays:
        return "Pay those unpaid the longest first"
    return method.label


class ShortfallForm(forms.Form):
    """What one faction does when it cannot pay everyone. An army stands for its units."""

    def __init__(
        self,
        data: QueryDict,
        *,
        faction: Faction,
        standing: PayChoice,
        names: Mapping[int, str],
        armies: Mapping[Army, frozenset[int]],
    ) -> None:
        prefix = prefix_of(faction)
        self.faction, self.names = faction, names
        self.armies = {f"army-{army.pk}": unit_ids for army, unit_ids in armies.items()}
        if f"{prefix}-method" not in data:
            data = self._as_data(standing, prefix)
        super().__init__(data, prefix=prefix)
        self.fields["method"] = forms.ChoiceField(
            widget=forms.Select({"class": "form-select"}),
            choices=[
                *((method.value, _label(method, faction)) for method in ORDERS),
                *((f"army-{army.pk}", f"Pay {army} first") for army in armies),
                (Method.CHOSEN.value, "Pay the units that I tick first"),
                *((method.value, method.label) for method in (Method.DEBT, Method.ARREARS)),
            ],
        )
        self.fields["units"] = forms.TypedMultipleChoiceField(
            choices=list(names.items()), coerce=int, required=False
        )

    @property
    def choice(self) -> PayChoice:
        method = self.cleaned_data["method"]
        if method in self.armies:
            return PayChoice(self.faction.pk, Method.CHOSEN, self.armies[method])
        ticked = self.cleaned_data["units"] if method == Method.CHOSEN else ()
        return PayChoice(self.faction.pk, Method(method), frozenset(ticked))

    @property
    def ticks(self) -> list[tuple[int, str, bool]]:
        """Each unit's id, name and tick, if the choice is to tick units."""
        if self.cleaned_data.get("method") != Method.CHOSEN:
            return []
        ticked = set(self.cleaned_data.get("units", ()))
        return [(pk, name, pk in ticked) for pk, name in self.names.items()]

    def _as_data(self, choice: PayChoice, prefix: str) -> QueryDict:
        ticked = choice.unit_ids & self.names.keys()
        army = next((key for key, unit_ids in self.armies.items() if unit_ids == ticked), None)
        data = QueryDict(mutable=True)
        data[f"{prefix}-method"] = army or choice.method.value
        data.setlist(f"{prefix}-units", [str(pk) for pk in ticked])
        return data


def prefix_of(faction: Faction) -> str:
    return f"pay-{faction.pk}"


def answered(factions: Iterable[Faction], data: QueryDict) -> list[Faction]:
    return [faction for faction in factions if f"{prefix_of(faction)}-method" in data]


def shortfall_forms(
    viewer: Viewer, factions: list[Faction], data: QueryDict
) -> list[ShortfallForm]:
    """One for each faction. Where `data` is silent, it holds the faction's standing choice."""
    if not factions:
        return []
    standing = standing_choices(faction.pk for faction in factions)
    serving = visible_units(viewer).filter(faction__in=factions, status__in=Unit.SERVING)
    names: dict[int, dict[int, str]] = defaultdict(dict)
    posted = defaultdict(set)
    for pk, faction_id, name, army_id in serving.values_list(
        "pk", "faction", "name", "posting__army"
    ):
        names[faction_id][pk] = name
        posted[army_id].add(pk)
    armies: dict[int, dict[Army, frozenset[int]]] = defaultdict(dict)
    for army in visible_armies(viewer).filter(faction__in=factions):
        if army.pk in posted:
            armies[army.faction_id][army] = frozenset(posted[army.pk])
    return [
        ShortfallForm(
            data,
            faction=faction,
            standing=standing[faction.pk],
            names=names[faction.pk],
            armies=armies[faction.pk],
        )
        for faction in factions
    ]
