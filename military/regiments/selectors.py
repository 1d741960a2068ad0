from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaign.viewer import Viewer
from military.marches.forces import Force, army_forces, regiment_forces
from military.models import Regiment
from military.visibility import own_states, visible_armies, visible_regiments


def readable_regiments(viewer: Viewer) -> QuerySet[Regiment]:
    """Those that have a card. The GM can also read those that have left the map."""
    if viewer.is_gm:
        return Regiment.objects.filter(state__in=own_states(viewer)).select_related("state__world")
    return visible_regiments(viewer).select_related("state__world")


def regiment_of(viewer: Viewer, regiment_id: int) -> Regiment:
    return get_object_or_404(readable_regiments(viewer), pk=regiment_id)


def removed_regiments(viewer: Viewer) -> QuerySet[Regiment]:
    return readable_regiments(viewer).filter(restorable=True)


def free_regiments(viewer: Viewer) -> QuerySet[Regiment]:
    return visible_regiments(viewer).filter(in_battle=False).select_related("state__faction")


def foes_of(viewer: Viewer, regiment: Regiment) -> dict[str, Force]:
    """Whom it may attack: another state's regiment, or an army of another faction."""
    regiments = regiment_forces(visible_regiments(viewer).exclude(state=regiment.state))
    armies = army_forces(visible_armies(viewer).exclude(faction__states=regiment.state))
    return {key: force for key, force in (regiments | armies).items() if force.can_fight}
