"""Which armies, characters, requests and scout reports each viewer may see."""

from django.db.models import QuerySet

from campaign.viewer import Viewer
from military.models import Army, Character, Request, ScoutReport


def visible_armies(viewer: Viewer) -> QuerySet[Army]:
    return Army.objects.filter(viewer.known())


def visible_characters(viewer: Viewer) -> QuerySet[Character]:
    return Character.objects.filter(viewer.known("army__faction"))


def visible_requests(viewer: Viewer) -> QuerySet[Request]:
    return Request.objects.filter(viewer.known())


def visible_scout_reports(viewer: Viewer) -> QuerySet[ScoutReport]:
    return ScoutReport.objects.filter(viewer.known(), withdrawn=False)
