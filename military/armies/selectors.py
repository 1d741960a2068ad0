from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Prefetch, Q, QuerySet

from campaign.models import Campaign
from military.models import Army, Character
from rules.sheets import Sheet
from rules.working import Figure
from units.loading import SHEET_TEXT, sheet_decoder, with_sheets
from units.models import Unit
from units.recruits.selectors import is_fit


class Enlisted(NamedTuple):
    """Enough of a unit to add up its army, at a fraction of a model's cost."""

    pk: int
    sheet: Sheet
    is_fit: bool  # Whether it can take the field, or is on one.
    in_battle: bool


@dataclass(frozen=True)
class Muster:
    """An army as it stands today."""

    army: Army
    campaign: Campaign
    units: list[Enlisted]  # Those that serve.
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
        serving = {unit.pk for unit in self.units}
        heroes = []
        for hero in self.characters:
            if hero.hero and not hero.fallen:
                unit = hero.unit if hero.unit_id in serving else None
                fault = rules.why_cannot_attach(unit.sheet, hero.rating, hero.level) if unit else ""
                heroes.append((hero, unit, fault))
        return heroes

    @cached_property
    def fit(self) -> list[Enlisted]:
        return [unit for unit in self.units if unit.is_fit]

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
    units = _enlisted(armies, campaign)
    characters = Prefetch("characters", Character.objects.select_related("unit"))
    return [
        Muster(army, campaign, units[army.pk], list(army.characters.all()))
        for army in armies.select_related("faction").prefetch_related(characters)
    ]


def _enlisted(armies: QuerySet[Army], campaign: Campaign) -> dict[int, list[Enlisted]]:
    """Each army's serving units, the first recruited first."""
    serving = Unit.objects.filter(posting__army__in=armies, status__in=Unit.SERVING)
    stood_down = stood_down_among(serving, campaign)
    decode, ready = sheet_decoder(), Unit.Status.READY
    rows = serving.values_list("pk", "posting__army", "status", "in_battle", SHEET_TEXT)
    units = defaultdict(list)
    for pk, army, status, in_battle, sheet in rows.order_by().iterator():
        fit = status == ready and pk not in stood_down
        units[army].append(Enlisted(pk, decode(sheet), fit, in_battle))
    for enlisted in units.values():
        enlisted.sort(key=attrgetter("pk"))  # The database is slow to sort the bulky sheets.
    return units


def stood_down_among(units: QuerySet[Unit], campaign: Campaign) -> set[int]:
    """The ids of the trained units that will not fight until they are paid, or have regrouped."""
    doubtful = Q(arrears__gt=0) | Q(return_day__gt=campaign.today) | ~Q(condition={})
    trained = with_sheets(units.filter(doubtful, status=Unit.Status.READY).order_by())
    return {unit.pk for unit in trained if not is_fit(unit, campaign)}
