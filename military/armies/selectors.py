from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from campaign.models import Campaign
from military.models import Army, Character, Posting
from rules.working import Figure
from units.loading import with_sheets
from units.models import Unit
from units.recruits.selectors import is_fit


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

    @cached_property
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


def musters(armies: QuerySet[Army], campaign: Campaign) -> list[Muster]:
    serving = Unit.objects.filter(posting__army__in=armies, status__in=Unit.SERVING)
    army_of = dict(Posting.objects.filter(army__in=armies).values_list("unit_id", "army_id"))
    units = defaultdict(list)
    for unit in with_sheets(serving):
        units[army_of.get(unit.pk)].append(unit)
    return [
        Muster(army, campaign, units[army.pk], list(army.characters.all()))
        for army in armies.select_related("faction").prefetch_related("characters")
    ]
