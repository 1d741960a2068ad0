from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from battles.odds.outlook import Outlook
from battles.odds.position import Position, position_at
from battles.odds.reckoning import Reckoning
from battles.play.selection import number_in
from battles.visibility import Seat, battle_or_404, seat_at
from campaign.access import member_view
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from rules.refusal import Refusal


@member_view
@require_safe
@never_cache  # The page and its partials share an address.
def battle_odds(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    seat = seat_at(viewer, battle)
    asked = number_in(request.GET.get("step"))
    step = battle.length if asked is None else min(asked, battle.length)
    position = position_at(battle, seat, step)
    context = {
        "battle": battle,
        "step": step,
        "position": position,
        "page_url": f"{battle.url('battle-odds')}?step={step}",
    }
    if not position.result:
        context |= _next_slice(position, seat, request.GET.get("tally", ""))
    template = "odds"
    if is_htmx(request):
        template = "line" if request.GET.get("brief") else "figures"
    return render(request, f"battles/odds/{template}.html", context)


def _next_slice(position: Position, seat: Seat, signed: str) -> dict[str, object]:
    reckoning = Reckoning(position.job, seat)
    carried = reckoning.read(signed)
    try:
        progress = reckoning.sharpen(carried)
    except Refusal as refusal:  # Left to escape, it would take the reader off the battle's page.
        return {"refusal": refusal}
    return {
        "progress": progress,
        "outlook": Outlook(position, progress.tally) if progress.tally.runs else None,
        "carry": "" if progress.done else urlencode({"tally": reckoning.sign(progress)}),
        "busy": progress == carried,
    }
