from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from battles.board.page import BoardPage
from battles.log import state_after, turn_openings
from battles.models import Battle
from battles.play.responses import ground_seen
from battles.play.selection import Selection, number_in
from battles.visibility import ONLOOKER, Seat, battle_or_404, seat_at
from campaign.access import member_view
from campaign.middleware import is_htmx
from campaign.viewer import Viewer


@member_view
def battle_replay(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    return _replay(request, battle, seat_at(viewer, battle))


@login_not_required
@require_safe
def shared_replay(request: HttpRequest, key: str) -> HttpResponse:
    return _replay(request, get_object_or_404(Battle, replay_key=key), ONLOOKER)


@never_cache  # The page and its parts share an address.
def _replay(request: HttpRequest, battle: Battle, seat: Seat) -> HttpResponse:
    step = min(number_in(request.GET.get("step")) or 0, battle.length)
    page = BoardPage(battle, state_after(battle, step), step, seat, Selection.read(request.GET))
    context = {"battle": battle, "page": page}
    if is_htmx(request):
        return render(request, "battles/replay/update.html", context | ground_seen(request))
    return render(request, "battles/replay/replay.html", context | {"turns": turn_openings(battle)})
