from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from django import forms
from django.http import QueryDict

from battles.aftermath.verdicts import Verdict, verdicts_as_fought
from battles.models import Battle
from campaign.forms import MoneyField
from campaign.models import Campaign, Faction
from military.fates.services import Fate, reforming_terms
from rules.words import counted
from units.models import Unit
from units.recruits.statuses import statuses_of
from units.repairs.condition import is_salvageable

Status = Unit.Status
ABSENT = "absent"


@dataclass(frozen=True)
class UnitRow:
    unit: Unit
    fought: Verdict
    limit: int  # Of its gauge.
    strength: forms.BoundField
    verdict: forms.BoundField


class OutcomeForm(forms.Form):
    """Asks what became of each unit, and what loot each faction took."""

    units_may_be_absent = False

    def __init__(
        self,
        data: QueryDict | None,
        *,
        campaign: Campaign,
        belligerents: Sequence[Faction],
        fought: Mapping[int, tuple[Unit, Verdict]],
    ) -> None:
        super().__init__(data)
        self.campaign = campaign
        self.gauge = campaign.words.gauge
        self.belligerents = list(dict.fromkeys(belligerents))
        self.factions = list(campaign.factions.all())
        self.rows: dict[int, UnitRow] = {}
        self.offered: dict[str, Verdict] = {}
        for number, (unit, verdict) in fought.items():
            self._ask_about(number, unit, verdict)
        self.looters = {f"loot_{each.pk}": each for each in belligerents if each.keeps_books}
        for key, faction in self.looters.items():
            label = f"{faction} ({campaign.currency})"
            self.fields[key] = MoneyField(label=label, signed=True, required=False)

    def clean(self) -> None:
        """Only a gauge that counts up can be read beyond its limit, which no survivor is."""
        for row in self.rows.values():
            chosen = self.offered.get(self.cleaned_data.get(row.verdict.name, ""))
            beyond = self.cleaned_data.get(row.strength.name, 0) > row.limit
            if beyond and chosen and chosen.status != Status.DESTROYED:
                most = self.gauge.phrase(row.limit)
                fault = f"More than {most} destroy it. Change the number or its fate."
                self.add_error(row.strength.name, fault)

    def rows_by_faction(self) -> list[tuple[Faction, list[UnitRow]]]:
        return [
            (faction, rows)
            for faction in self.belligerents
            if (rows := [row for row in self.rows.values() if row.unit.faction == faction])
        ]

    def loot_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in self.looters]

    def verdicts(self) -> dict[int, Verdict]:
        return {
            number: replace(
                self.offered[chosen],
                wounds=self.gauge.wounds(
                    row.unit.sheet.toughness, self.cleaned_data[row.strength.name]
                ),
            )
            for number, row in self.rows.items()
            if (chosen := self.cleaned_data[row.verdict.name]) != ABSENT
        }

    def loot(self) -> dict[Faction, int]:
        return {faction: self.cleaned_data[key] or 0 for key, faction in self.looters.items()}

    def _is_wreck(self, unit: Unit, fought: Verdict) -> bool:
        destroyed = fought.status == Status.DESTROYED
        return destroyed and is_salvageable(unit.sheet, fought.condition or {}, self.campaign)

    def _ask_about(self, number: int, unit: Unit, fought: Verdict) -> None:
        toughness = unit.sheet.toughness
        most = self.gauge.most(toughness)
        reading = self.gauge.read(toughness, min(max(fought.wounds, 0), most))
        label = f"{reading.label} {'of' if self.gauge.counts_up else 'left to'} {unit}"
        strength, verdict = f"strength_{number}", f"verdict_{number}"
        self.fields[strength] = forms.IntegerField(
            min_value=0,
            max_value=most,
            initial=reading.value,
            widget=forms.NumberInput(_named(label, "form-control")),
        )
        groups: dict[str, list[tuple[str, str]]] = {}
        for label, choice in _choices(self.campaign, unit, self.belligerents, self.factions):
            if choice.status == Status.READY and self._is_wreck(unit, fought):
                label = "Is salvaged, and needs repairs"
            self.offered[_key(choice)] = choice
            groups.setdefault(choice.status.label, []).append((_key(choice), label))
        if self.units_may_be_absent:
            groups["Absent"] = [(ABSENT, "Took no part")]
        self.fields[verdict] = forms.ChoiceField(
            choices=list(groups.items()),
            initial=_key(fought),
            widget=forms.Select(_named(f"What becomes of {unit}", "form-select")),
        )
        self.rows[number] = UnitRow(unit, fought, reading.limit, self[strength], self[verdict])


class AftermathForm(OutcomeForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *, campaign: Campaign, battle: Battle) -> None:
        forces = battle.forces.select_related("faction")
        verdicts = verdicts_as_fought(battle)
        combatants = battle.combatants.filter(number__in=verdicts).select_related("unit__faction")
        super().__init__(
            data,
            campaign=campaign,
            belligerents=[force.faction for force in forces if force.faction],
            fought={c.number: (c.unit, verdicts[c.number]) for c in combatants if c.unit},
        )
        self.initial["revision"] = battle.revision


class ReversalForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)


def _named(label: str, control: str) -> dict[str, str]:
    return {"aria-label": label, "class": f"{control} {control}-sm"}


def _key(verdict: Verdict) -> str:
    parts = (verdict.status, verdict.fate, verdict.faction and verdict.faction.pk)
    return ":".join(str(part) for part in parts if part)


def _choices(
    campaign: Campaign, unit: Unit, belligerents: Sequence[Faction], factions: Sequence[Faction]
) -> Iterator[tuple[str, Verdict]]:
    captors = [faction for faction in belligerents if faction != unit.faction]
    statuses = statuses_of(campaign)
    yield f"Returns to its {campaign.words.army}", Verdict(Status.READY)
    if Status.BROKEN in statuses:
        yield from _if_broken(campaign, unit, captors)
    if Status.UNCONTROLLED in statuses:
        yield from _if_astray([each for each in factions if each != unit.faction], captors)
    if Status.SURRENDERED in statuses:
        yield "Surrenders, and leaves the roster", Verdict(Status.SURRENDERED)
    yield "Is gone for good", Verdict(Status.DESTROYED)


def _if_broken(
    campaign: Campaign, unit: Unit, captors: Sequence[Faction]
) -> Iterator[tuple[str, Verdict]]:
    broken = Verdict(Status.BROKEN)
    if campaign.customs.regroups:
        away = campaign.system.units.reforming(unit.sheet, campaign.house_rules).training
        days = campaign.calendar.after(campaign.today, away) - campaign.today
        yield f"Flees, and is away for {counted(days, 'day')}", broken
        return
    price = reforming_terms(unit, campaign).price
    yield "Broken: decide later", broken
    yield f"Re-forms for {campaign.money(price)}", replace(broken, fate=Fate.REFORM)
    yield "Is disbanded", replace(broken, fate=Fate.DISBAND)
    for captor in captors:
        yield f"Captured by {captor}", replace(broken, fate=Fate.CAPTURED, faction=captor)


def _if_astray(
    hirers: Sequence[Faction], captors: Sequence[Faction]
) -> Iterator[tuple[str, Verdict]]:
    astray = Verdict(Status.UNCONTROLLED)
    yield "Uncontrolled: decide later", astray
    yield "Goes home for reassignment", replace(astray, fate=Fate.GO_HOME)
    yield "Turns bandit", replace(astray, fate=Fate.BANDITS)
    yield "Forms a new army", replace(astray, fate=Fate.NEW_ARMY)
    yield "Hires out, far from this war", replace(astray, fate=Fate.MERCENARIES)
    for hirer in hirers:
        yield f"Hires out to {hirer}", replace(astray, fate=Fate.MERCENARIES, faction=hirer)
    for captor in captors:
        yield f"Surrenders to {captor}", replace(astray, fate=Fate.CAPTURED, faction=captor)
