from django.db.models import QuerySet

from battles.models import SavedMap
from campaign.viewer import Viewer
from rules.board import Map


def visible_maps(viewer: Viewer) -> QuerySet[SavedMap]:
    """A saved map is the GM's secret until a battle is fought on it."""
    return viewer.campaign.maps.all() if viewer.is_gm else SavedMap.objects.none()


def maps_of(viewer: Viewer) -> list[Map]:
    """The maps that the viewer can choose from: the campaign's own, then the rule system's."""
    saved = [each.as_map() for each in visible_maps(viewer)]
    return [*saved, *viewer.campaign.system.battles.MAPS]
