from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.models import Campaign, Faction
from campaign.viewer import Viewer
from military.models import Army, Character
from military.visibility import visible_armies
from rules.working import Figure
from units.models import Unit
from units.recruits.selectors import is_fit
from units.visibility import visible_units


@dataclass(frozen=True)
class Muster:
    """An army as it stands today."""

    army: Army
    campaign: Campaign
    units: list[Unit]  # Those that serve.
    characters: list[Character]  # The commander first, then by rating.

    @property
    def commander(self) -> Character | None:
        return next((character for character in self.characters if character.commands), None)

    @property
    def successors(self) -> list[Character]:
        return [one for one in self.characters if not (one.commands or one.fallen)]

    @property
    def fallen(self) -> list[Character]:
        return [character for character in self.characters if character.fallen]

    @property
    def heroes(self) -> list[tuple[Character, Unit | None, str]]:
        """Each player character, their unit, and why they may no longer lead it, if so."""
        rules = self.campaign.system.units
        units: dict[int | None, Unit] = {unit.pk: unit for unit in self.units}
        heroes = []
        for hero in self.characters:
            if hero.hero and not hero.fallen:
                unit = units.get(hero.unit_id)
                fault = rules.why_cannot_attach(unit.sheet, hero.rating, hero.level) if unit else ""
                heroes.append((hero, unit, fault))
        return heroes

    @property
    def fit(self) -> list[Unit]:
        return [unit for unit in self.units if is_fit(unit, self.campaign)]

    @property
    def figures(self) -> Sequence[Figure]:
        sheets = [unit.sheet for unit in self.fit]
        rating = self.commander.rating if self.commander else 0
        return self.campaign.system.units.army_figures(sheets, rating, self.campaign.house_rules)

    @property
    def upkeep(self) -> int:
        return sum(unit.sheet.pay for unit in self.units)

    @property
    def in_battle(self) -> bool:
        return any(unit.in_battle for unit in self.units)


@dataclass(frozen=True)
class Roster:
    """A faction's units, and the armies that they can join."""

    faction: Faction
    units: list[Unit]
    armies: list[Army]

    @property
    def totals(self) -> list[tuple[int, str]]:
        statuses = [unit.status for unit in self.units]
        return [
            (statuses.count(status), status.label.lower())
            for status in Unit.Status
            if status in statuses
        ]

    @property
    def upkeep(self) -> int:
        return self._pay_of(Unit.Status.READY)

    @property
    def upkeep_to_come(self) -> int:
        return self._pay_of(Unit.Status.TRAINING)

    @property
    def arrears(self) -> int:
        return sum(unit.arrears for unit in self.units if unit.is_serving)

    def _pay_of(self, status: Unit.Status) -> int:
        return sum(unit.sheet.pay for unit in self.units if unit.status == status)


def musters(armies: QuerySet[Army], campaign: Campaign) -> list[Muster]:
    serving = Unit.objects.filter(posting__army__in=armies, status__in=Unit.SERVING)
    units = defaultdict(list)
    for unit in serving.select_related("posting__army"):
        units[unit.posting.army_id].append(unit)
    return [
        Muster(army, campaign, units[army.pk], list(army.characters.all()))
        for army in armies.select_related("faction").prefetch_related("characters")
    ]


def rosters(viewer: Viewer, factions: Sequence[Faction], *, with_retired: bool) -> list[Roster]:
    by_faction = {faction.pk: Roster(faction, [], []) for faction in factions}
    units = visible_units(viewer).filter(faction__in=factions).select_related("posting__army")
    for unit in units if with_retired else units.exclude(status__in=Unit.RETIRED):
        by_faction[unit.faction_id].units.append(unit)
    for army in visible_armies(viewer).filter(faction__in=factions, retired=False):
        by_faction[army.faction_id].armies.append(army)
    return list(by_faction.values())
