from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Max, QuerySet

from battles.models import Battle, Combatant, Force
from campaign.models import Campaign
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


def next_battle_number(campaign: Campaign) -> int:
    last: int = campaign.battles.aggregate(last=Max("number", default=0))["last"]
    return last + 1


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
