"""What each viewer may see of the armies and the world."""

from django.db.models import Q, QuerySet

from campaign.viewer import Viewer
from campaign.visibility import visible_chronicle
from military.models import Army, Battlefield, Character, Regiment, Request, ScoutReport, State


def visible_armies(viewer: Viewer) -> QuerySet[Army]:
    return Army.objects.filter(viewer.known())


def visible_characters(viewer: Viewer) -> QuerySet[Character]:
    return Character.objects.filter(viewer.known("army__faction"))


def visible_requests(viewer: Viewer) -> QuerySet[Request]:
    return Request.objects.filter(viewer.known())


def visible_scout_reports(viewer: Viewer) -> QuerySet[ScoutReport]:
    return ScoutReport.objects.filter(viewer.known(), withdrawn=False)


def own_states(viewer: Viewer) -> QuerySet[State]:
    """Those whose totals, alert and relations are open. Every state's name and land is public."""
    states = State.objects.filter(world__campaign=viewer.campaign)
    return states if viewer.is_gm else states.filter(faction__in=viewer.faction_ids)


def own_regiments(viewer: Viewer) -> QuerySet[Regiment]:
    """Those whose note, base and march are open too."""
    return Regiment.objects.filter(state__in=own_states(viewer), retired=False)


def visible_regiments(viewer: Viewer) -> QuerySet[Regiment]:
    """A revealed regiment shows its name, emblem, troops and position."""
    return Regiment.objects.filter(
        Q(state__in=own_states(viewer)) | Q(revealed=True),
        state__world__campaign=viewer.campaign,
        retired=False,
    )


def visible_battlefields(viewer: Viewer) -> QuerySet[Battlefield]:
    marks = Battlefield.objects.filter(world__campaign=viewer.campaign)
    if viewer.is_gm:
        return marks
    # A faction with no state fought there if its chronicle tells of the battle.
    told = Q(battle_number__in=visible_chronicle(viewer).values("battle_number"))
    return marks.filter(Q(public=True) | Q(states__in=own_states(viewer)) | told).distinct()
