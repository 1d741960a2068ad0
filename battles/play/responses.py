"""The battle page, whole or as the parts that change."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from battles.models import Battle
from battles.play.page import LivePage
from battles.play.rolls import Asking
from battles.play.selection import Selection
from battles.play.services import why_cannot_undo
from battles.visibility import seat_at
from campaign.middleware import is_htmx
from campaign.viewer import Viewer


def ground_seen(request: HttpRequest) -> dict[str, object]:
    """The page says which terrain it shows, so that terrain is sent only when it has changed."""
    return {"ground_seen": request.headers.get("Ground", "")}


def bot_left_off(battle: Battle) -> str:
    """The session key under which a stretch waits for the battle page to carry it on."""
    return f"unfinished-{battle.pk}"


def page_for(viewer: Viewer, battle: Battle, selection: Selection) -> LivePage:
    return LivePage(battle, battle.state(), battle.length, seat_at(viewer, battle), selection)


def show_outcome(request: HttpRequest, page: LivePage) -> HttpResponse:
    """Only the forecast, so that the form that changed it keeps its focus."""
    if not (page.draft and page.draft.form.is_bound):
        return HttpResponse(status=204)  # The battle has moved on, as the next poll will show.
    context = {"battle": page.battle, "page": page}
    response = render(request, "battles/play/confirmation.html#outcome", context)
    add_never_cache_headers(response)
    return response


def show_battle(
    request: HttpRequest,
    viewer: Viewer,
    battle: Battle,
    selection: Selection | None = None,
    asking: Asking | None = None,
    **extra: object,
) -> HttpResponse:
    seat = seat_at(viewer, battle)
    may_undo = not why_cannot_undo(battle, viewer.user, seat)
    page = LivePage(
        battle,
        battle.state(),
        battle.length,
        seat,
        selection or Selection(),
        may_undo=may_undo,
        waiting_roll=asking,
    )
    template = "battles/play/update.html" if is_htmx(request) else "battles/play/battle.html"
    response = render(
        request, template, {"battle": battle, "page": page, **ground_seen(request), **extra}
    )
    add_never_cache_headers(response)  # The page and its parts share an address.
    return response
