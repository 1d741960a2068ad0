"""Nobody is in two places, and whoever is marked as in battle is in one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db.models import F

from battles.models import Battle, Combatant, Contingent
from campaign.models import Campaign
from military.models import Posting, Regiment
from rules.words import listed
from units.models import Repair, Unit


def place_faults(campaign: Campaign) -> Iterator[str]:
    open_battles = campaign.battles.filter(
        status__in=[Battle.Status.LIVE, Battle.Status.FINISHED], on_paper=False
    )
    units = Unit.objects.filter(faction__campaign=campaign).defer("answers", "sheet_data")
    combatants = Combatant.objects.filter(battle__in=open_battles)
    yield from _engagement_faults(units, combatants.values_list("unit", "battle__name"))
    contingents = Contingent.objects.filter(clash__battle__in=open_battles)
    yield from _engagement_faults(
        Regiment.objects.filter(state__world__campaign=campaign),
        contingents.values_list("regiment", "clash__battle__name"),
    )

    postings = Posting.objects.filter(unit__in=units.filter(status__in=Unit.SERVING))
    for each in postings.exclude(army__faction=F("unit__faction")):
        yield f"{each.unit} serves {each.unit.faction}, but is in {each.army}, which does not."

    repairs = Repair.objects.filter(unit__in=units, status=Repair.Status.IN_HAND)
    ready_days = dict(repairs.values_list("unit", "ready_day"))
    for unit in units:
        if unit.repair_day != ready_days.get(unit.pk):
            yield f"{unit} disagrees with its repairs about when it will be ready."


def _engagement_faults(
    troops: Iterable[Unit | Regiment], engagements: Iterable[tuple[int | None, str]]
) -> Iterator[str]:
    battles = defaultdict(list)
    for pk, name in engagements:
        battles[pk].append(name)
    for each in troops:
        names = battles[each.pk]
        if len(names) > 1:
            yield f"{each} is in more than one place: {listed(names)}."
        if names and not each.in_battle:
            yield f"{each} is in {names[0]}, but is marked as free."
        if each.in_battle and not names:
            yield f"{each} is marked as in battle, but is in none."
