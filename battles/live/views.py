"""Following a battle as it changes.

A page polls with the revision that it shows. Nearly every poll finds nothing new, and is answered
with one small query, before any session or user is loaded.
"""

import hashlib
from collections.abc import Callable
from functools import wraps
from threading import Lock

from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling

from battles.live.selectors import KeyField, revision_of, watched_battle
from battles.models import Battle, Force
from battles.play.page import LivePage
from battles.play.responses import ground_seen
from battles.play.selection import Selection, number_in
from battles.play.services import why_cannot_undo
from battles.visibility import ONLOOKER, may_watch, seat_at
from campaign.access import View, viewer_in

SHARED_FOR = 30  # Seconds. A revision never changes, so this only bounds the memory.

# After an order everyone asks at once. Taking turns, they share one drawing, and spend no time
# fighting over the interpreter.
_one_at_a_time = Lock()

News = Callable[[HttpRequest, Battle, list[Force]], HttpResponse]


def poll_view(field: KeyField) -> Callable[[News], View]:
    """Call the view only when the battle with this key has moved past the page's revision."""

    def decorate(news: News) -> View:
        @login_not_required
        @require_safe
        @never_cache
        @wraps(news)
        def view(request: HttpRequest, key: str) -> HttpResponse:
            revision = revision_of(field, key)
            if revision is None:
                return HttpResponseStopPolling()
            if revision == number_in(request.GET.get("revision")):
                return HttpResponse(status=204)
            with _one_at_a_time:
                return news(request, *watched_battle(field, key, revision))

        return view

    return decorate


@poll_view("watch_key")
def battle_watch(request: HttpRequest, battle: Battle, forces: list[Force]) -> HttpResponse:
    viewer = viewer_in(battle.campaign, request)
    if viewer is None or not may_watch(viewer, battle, seat := seat_at(viewer, battle, forces)):
        return HttpResponseStopPolling()
    selection = Selection.read(request.GET)
    may_undo = not why_cannot_undo(battle, viewer.user, seat)

    def draw() -> str:
        page = LivePage(battle, battle.state(), battle.length, seat, selection, may_undo)
        context = {"battle": battle, "page": page, "campaign": viewer.campaign}
        return render_to_string("battles/play/update.html", context | ground_seen(request))

    return _drawn_once(request, battle, (seat, selection, may_undo), draw)


@login_not_required
@require_safe
@never_cache
def table_screen(request: HttpRequest, key: str) -> HttpResponse:
    battle = get_object_or_404(Battle, table_key=key)
    return render(request, "battles/live/table.html", _for_the_table(battle))


@poll_view("table_key")
def table_watch(request: HttpRequest, battle: Battle, forces: list[Force]) -> HttpResponse:
    def draw() -> str:
        context = _for_the_table(battle) | ground_seen(request)
        return render_to_string("battles/live/update.html", context)

    return _drawn_once(request, battle, "table", draw)


def _for_the_table(battle: Battle) -> dict[str, object]:
    page = LivePage(battle, battle.state(), battle.length, ONLOOKER)
    return {"battle": battle, "page": page, "on_the_table": True}


def _drawn_once(
    request: HttpRequest, battle: Battle, audience: object, draw: Callable[[], str]
) -> HttpResponse:
    """Everyone with the same seat and selection gets the same parts, so draw them only once."""
    facts = (battle.watch_key, battle.revision, audience, ground_seen(request))
    key = hashlib.sha256(repr(facts).encode()).hexdigest()
    return HttpResponse(cache.get_or_set(key, draw, SHARED_FOR))
