from collections.abc import Iterable

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from battles.clashes.sides import Party
from battles.models import Contingent
from battles.visibility import visible_battles
from campaign.viewer import Viewer
from military.models import Army, Regiment
from military.models.marches import FORCE_KEY
from military.regiments.selectors import free_regiments
from military.visibility import own_regiments, own_states, visible_armies


def parties_named(viewer: Viewer, keys: Iterable[str]) -> list[Party]:
    parties: list[Party] = []
    for key in dict.fromkeys(keys):
        if not (match := FORCE_KEY.fullmatch(key)):
            raise Http404
        if match[1] == "r":
            parties.append(get_object_or_404(_regiments(viewer), pk=match[2]))
        else:
            parties.append(get_object_or_404(_armies(viewer), pk=match[2]))
    return parties


def fit_regiments(viewer: Viewer) -> list[Regiment]:
    return [each for each in free_regiments(viewer) if each.total]


def free_armies(viewer: Viewer) -> list[Army]:
    return list(_armies(viewer).filter(camp__isnull=False).exclude(postings__unit__in_battle=True))


def visible_contingents(viewer: Viewer) -> QuerySet[Contingent]:
    """A foreign regiment's past is a secret, even when the regiment is revealed."""
    return Contingent.objects.filter(
        regiment__state__in=own_states(viewer), clash__battle__in=visible_battles(viewer)
    )


def _regiments(viewer: Viewer) -> QuerySet[Regiment]:
    return own_regiments(viewer).select_related("state__faction")


def _armies(viewer: Viewer) -> QuerySet[Army]:
    return visible_armies(viewer).filter(retired=False).select_related("faction", "camp")
