"""Taking a clash's result back, within a service that holds the locks."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Q

from battles.models import Battle, Clash, Contingent, Settlement
from military.models import Battlefield
from military.regiments.customs import number_on_return


def clash_obstacles(clash: Clash, settlement: Settlement) -> Iterator[str]:
    """Each thing that has since built on the result, as a sentence."""
    since = Q(clash__battle__status__in=[Battle.Status.LIVE, Battle.Status.FINISHED]) | Q(
        clash__battle__settlement__gt=settlement.pk
    )
    later = Contingent.objects.filter(since, regiment__contingents__clash=clash)
    battles = dict(later.values_list("regiment", "clash__battle__name"))
    campaign = clash.battle.campaign
    pay_day = campaign.calendar.next_pay_day(settlement.day)
    paid = clash.world and clash.world.pays_regiments and pay_day <= campaign.today
    for each in clash.contingents.select_related("regiment__state__faction", "force"):
        regiment = each.regiment
        if regiment is None or (regiment.retired and not each.retired):
            yield f"{each}: no longer on the map."
        elif regiment.pk in battles:
            yield f"{each}: went on to fight in {battles[regiment.pk]}."
        elif regiment.state.faction_id != each.force.faction_id:
            yield f"{each}: passed to {regiment.state.with_faction}."
        elif Counter(regiment.troops) != Counter(clash.as_now(each.survivors)):
            yield f"{each}: its troops have changed."
        elif paid and each.lost and (payer := regiment.state.faction) and payer.keeps_books:
            day = campaign.calendar.format(pay_day)
            yield f"{each}: would have been paid differently on {day}."


def clash_reverse(clash: Clash) -> None:
    for each in clash.contingents.select_related("regiment"):
        if regiment := each.regiment:
            regiment.troops |= clash.as_now(each.troops)
            if regiment.retired:
                regiment.number = number_on_return(regiment)
            regiment.in_battle, regiment.retired, regiment.footing = True, False, {}
            regiment.save()
    clash.contingents.update(losses={}, retired=False)
    clash.outcome = ""
    clash.save()
    Battlefield.objects.filter(world=clash.world, battle_number=clash.battle.number).delete()
