"""Which battles each viewer may watch."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from battles.models import Battle, Force
from campaign.viewer import Viewer


def visible_battles(viewer: Viewer) -> QuerySet[Battle]:
    # The states are long, and a list has no use for them.
    return _watchable(viewer).defer("opening", "current")


def battle_or_404(viewer: Viewer, number: int) -> Battle:
    return get_object_or_404(_watchable(viewer), number=number)


def _watchable(viewer: Viewer) -> QuerySet[Battle]:
    battles = viewer.campaign.battles.all()
    if viewer.is_gm:
        return battles
    fought_in = Force.objects.filter(viewer.known()).values("battle")
    return battles.filter(Q(public=True) | Q(pk__in=fought_in))
