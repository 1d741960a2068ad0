"""The deed that a stored request asks for."""

from campaign.models import Campaign
from military.models import Request
from military.models.marches import force_key
from military.requests.deeds import Deed, Disband, FormArmy, Move, Recruit, Transfer
from military.requests.marching import Halt, MarchOut
from military.requests.repairing import Mend


def deed_of(asked: Request, campaign: Campaign) -> Deed:
    faction = asked.faction
    if asked.kind == Request.Kind.MARCH:
        key = force_key(asked.regiment_id, asked.army_id)
        if waypoints := [(x, y) for x, y in asked.waypoints]:
            return MarchOut(campaign, faction, key, waypoints)
        return Halt(campaign, faction, key)
    if asked.design:
        return Recruit(
            campaign, faction, asked.design, asked.count, asked.name, asked.army, asked.cost
        )
    if asked.recipient:
        return Transfer(campaign, faction, asked.recipient, asked.cost)
    units = list(asked.units.all())
    if asked.kind == Request.Kind.REPAIR:
        return Mend(campaign, faction, units, asked.jobs or None, asked.cost)
    if asked.kind == Request.Kind.MOVE:
        return Move(campaign, faction, units, asked.army)
    if asked.kind == Request.Kind.FORM_ARMY:
        return FormArmy(campaign, faction, units, asked.name)
    return Disband(campaign, faction, units)
