"""Which units and designs each viewer may see."""

from django.db.models import QuerySet

from campaign.models import Role
from campaign.viewer import Viewer
from units.models import CustomPart, Design, Unit


def visible_units(viewer: Viewer) -> QuerySet[Unit]:
    return Unit.objects.filter(viewer.known())


def visible_designs(viewer: Viewer) -> QuerySet[Design]:
    designs = viewer.campaign.designs.all()
    if viewer.role == Role.PLAYER:
        return designs.filter(open_to_players=True, retired=False)
    return designs if viewer.is_gm else designs.none()


def visible_parts(viewer: Viewer) -> QuerySet[CustomPart]:
    parts = viewer.campaign.parts.all()
    return parts if viewer.is_gm else parts.none()
