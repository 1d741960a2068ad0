"""What a campaign has to make a mission from."""

from django.db.models import F, OuterRef, Subquery
from django.http import Http404

from battles.maps.selectors import maps_of
from battles.models import Force
from battles.setup.selectors import fit_listed
from campaign.models import Campaign
from campaign.viewer import Viewer
from military.models import Army
from military.visibility import visible_armies
from rules.missions import MissionRules, Recruit, Stock
from units.designs.selectors import worked_designs
from units.visibility import visible_designs


def mission_rules(campaign: Campaign) -> MissionRules:
    if campaign.system.missions is None:
        raise Http404
    return campaign.system.missions


def stock_of(viewer: Viewer) -> Stock:
    designs = visible_designs(viewer).filter(retired=False).order_by("name", "pk")
    worked = worked_designs(designs, viewer.campaign)
    return Stock(
        designs=[Recruit(each.design.name, each.sheet) for each in worked if each.sheet],
        maps=maps_of(viewer),
        house_rules=viewer.campaign.house_rules,
    )


def ready_armies(viewer: Viewer) -> dict[Army, int]:
    """How many units each army can field today. The likeliest to be the player's is first."""
    fought = Force.objects.filter(army=OuterRef("pk")).order_by("-battle__number")
    armies = (
        visible_armies(viewer)
        .filter(retired=False)
        .select_related("faction")
        .alias(last_battle=Subquery(fought.values("battle__number")[:1]))
        .order_by("-faction__keeps_books", F("last_battle").desc(nulls_last=True), "pk")
    )
    fit = fit_listed(viewer.campaign, armies, practice=False)
    return {army: len(fit[army.pk]) for army in armies if fit[army.pk]}
