from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from battles.play.selection import number_in
from battles.practice.services import practice_branch, practice_discard
from battles.visibility import battle_or_404, seat_at
from campaign.access import member_view
from campaign.viewer import Viewer
from rules.refusal import Refusal


@member_view
@require_POST
def battle_branch(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    step = number_in(request.POST.get("step"))
    if step is None:
        raise Refusal("Choose the step to branch from.")
    branch = practice_branch(actor=viewer, battle=battle, step=step)
    messages.success(request, "This is your own copy. Nothing here touches the campaign.")
    return redirect(branch)


@member_view
@require_POST
def battle_discard(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    if not seat_at(viewer, battle).referee:
        raise Http404
    practice_discard(actor=viewer, battle=battle)
    messages.success(request, f"{battle} was deleted.")
    return redirect("battle-list", viewer.campaign.pk)
