from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from battles.setup import services
from battles.setup.forms import BattleForm
from battles.visibility import battle_or_404, visible_battles
from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer


@member_view
def battle_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    battles = visible_battles(viewer).prefetch_related("forces")
    page = Paginator(battles, 30).get_page(request.GET.get("page"))
    return render(request, "battles/setup/list.html", {"page": page})


@gm_view
def battle_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = BattleForm(request.POST or None, viewer=viewer, first_army=request.GET.get("army", ""))
    if form.is_valid():
        with refusals_shown_on(form):
            battle = services.battle_create(
                actor=viewer,
                name=form.cleaned_data["name"] or f"Battle of {form.chosen_map.name}",
                entrants=form.entrants(),
                board=form.chosen_map.board,
                defender=form.cleaned_data["defender"],
                public=form.cleaned_data["public"],
            )
            return redirect(battle)
    return render(request, "battles/setup/create.html", {"form": form})


@gm_view
@require_POST
def battle_call_off(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    services.battle_call_off(actor=viewer, battle=battle)
    messages.success(request, f"{battle} is called off. Its units are back as they were.")
    return redirect("battle-list", viewer.campaign.pk)
