"""Which armies and characters each viewer may see."""

from django.db.models import QuerySet

from campaign.viewer import Viewer
from military.models import Army, Character


def visible_armies(viewer: Viewer) -> QuerySet[Army]:
    return Army.objects.filter(viewer.known())


def visible_characters(viewer: Viewer) -> QuerySet[Character]:
    return Character.objects.filter(viewer.known("army__faction"))
