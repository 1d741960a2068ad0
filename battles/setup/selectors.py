from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from battles.models import Battle, Combatant, Force
from campaign.models import Campaign
from military.armies.selectors import stood_down_among
from military.models import Army, Posting
from units.models import Unit
from units.recruits.selectors import why_cannot_deploy


def fit_units(
    campaign: Campaign, armies: Iterable[Army], *, practice: bool = False
) -> dict[int, list[Unit]]:
    """The units that each army can field today, by army id. Busy ones can still practise."""
    postings = Posting.objects.filter(army__in=armies).select_related("unit__faction")
    fit = defaultdict(list)
    for posting in postings.order_by("unit_id"):
        unit = posting.unit
        if unit.is_serving if practice else not why_cannot_deploy(unit, campaign):
            fit[posting.army_id].append(unit)
    return fit


class Listed(NamedTuple):
    pk: int
    name: str

    def __str__(self) -> str:
        return self.name


def fit_listed(
    campaign: Campaign, armies: Iterable[Army], *, practice: bool
) -> dict[int, list[Listed]]:
    """`fit_units` by name alone, for a form that may list thousands."""
    units = Unit.objects.filter(posting__army__in=armies, status__in=Unit.SERVING)
    if not practice:
        units = units.filter(status=Unit.Status.READY, in_battle=False)
        units = units.exclude(pk__in=stood_down_among(units, campaign))
    fit = defaultdict(list)
    for army, pk, name in units.values_list("posting__army", "pk", "name"):
        fit[army].append(Listed(pk, name))
    return fit


def numbers_in(battle: Battle) -> set[int]:
    """The combatants that its state knows, whether on the board, waiting or lost."""
    return {fate.unit for fate in battle.rules.aftermath(battle.state()).fates}


def leftovers(battle: Battle) -> QuerySet[Combatant]:
    """The reinforcements whose arrival was undone. Their units are still engaged."""
    return battle.combatants.exclude(number__in=numbers_in(battle))


def possible_reinforcements(battle: Battle, force: Force) -> list[Unit]:
    """The units of the roster that could join this army now."""
    if force.faction is None:
        return []
    waiting = set(leftovers(battle).values_list("unit", flat=True))
    units = force.faction.units.filter(status=Unit.Status.READY)
    return [
        unit for unit in units if unit.pk in waiting or not why_cannot_deploy(unit, battle.campaign)
    ]
