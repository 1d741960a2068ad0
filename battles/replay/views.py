from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from battles.log import state_after, turn_openings
from battles.play.page import page_at
from battles.play.selection import Selection, number_in
from battles.visibility import battle_or_404
from campaign.access import member_view
from campaign.middleware import is_htmx
from campaign.viewer import Viewer


@member_view
@never_cache  # The page and its partial share an address.
def battle_replay(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    step = min(number_in(request.GET.get("step")) or 0, battle.length)
    context = {
        "battle": battle,
        "page": page_at(battle, state_after(battle, step), step, Selection.read(request.GET)),
        "step": step,
    }
    if is_htmx(request):
        return render(request, "battles/replay/update.html", context)
    return render(request, "battles/replay/replay.html", context | {"turns": turn_openings(battle)})
