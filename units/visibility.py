"""Which units and designs each viewer may see."""

from django.db.models import QuerySet

from campaign.models import Member, Role
from campaign.viewer import Viewer
from units.models import CustomPart, Design, Unit


def visible_units(viewer: Viewer) -> QuerySet[Unit]:
    return Unit.objects.filter(viewer.known())


def revealed_units(viewer: Viewer) -> QuerySet[Unit]:
    """Other factions' units that the GM has revealed, or for the GM all that are revealed.

    Only their name, faction, figures and public note may be shown.
    """
    revealed = Unit.objects.filter(faction__campaign=viewer.campaign, revealed=True)
    return revealed.exclude(faction__in=viewer.faction_ids).exclude(status__in=Unit.RETIRED)


def visible_designs(viewer: Viewer) -> QuerySet[Design]:
    designs = viewer.campaign.designs.all()
    if viewer.role == Role.PLAYER:
        return designs.filter(open_to_players=True, retired=False)
    return designs if viewer.is_gm else designs.none()


def designs_elsewhere(viewer: Viewer) -> QuerySet[Design]:
    """Those of the other campaigns with the same rules in which the viewer is a GM."""
    seats = Member.objects.filter(
        user=viewer.user, role=Role.GM, campaign__system_key=viewer.campaign.system_key
    ).exclude(campaign=viewer.campaign)
    designs = Design.objects.filter(campaign__in=seats.values("campaign"), retired=False)
    return designs.select_related("campaign").order_by("campaign__name", "campaign", "name")


def visible_parts(viewer: Viewer) -> QuerySet[CustomPart]:
    parts = viewer.campaign.parts.all()
    return parts if viewer.is_gm else parts.none()
