from django.db.models import Max

from campaign.models import Campaign


def take_battle_number(campaign: Campaign) -> int:
    """A number that no battle has had, so an old page never reaches a newer battle.

    The campaign must be locked.
    """
    highest = campaign.battles.aggregate(highest=Max("number", default=0))["highest"]
    campaign.last_battle_number = max(campaign.last_battle_number, highest) + 1
    campaign.save(update_fields=["last_battle_number"])
    return campaign.last_battle_number
