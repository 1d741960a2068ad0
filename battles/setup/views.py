from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from battles.models import Battle
from battles.play.responses import bot_left_off
from battles.play.services import Stretch, battle_autoplay
from battles.setup import services
from battles.setup.forms import BattleForm
from battles.setup.listings import campaign_battles, listings, practice_battles
from battles.setup.selectors import fit_units
from battles.visibility import battle_or_404
from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.models import Role
from campaign.viewer import Viewer
from military.visibility import visible_armies

BATTLES_A_PAGE = 30


@member_view
@require_safe
def battle_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    practice = "practice" in request.GET
    battles = practice_battles(viewer) if practice else campaign_battles(viewer)
    page = Paginator(battles, BATTLES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "listings": listings(viewer, page),
        "practice": practice,
        "boardless": viewer.campaign.system.battles.BOARDLESS,
        "practice_count": practice_battles(viewer).count(),
    }
    return render(request, "battles/setup/list.html", context)


@member_view
def battle_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.role == Role.SPECTATOR:
        raise Http404
    form = BattleForm(
        request.POST or None,
        viewer=viewer,
        practice="practice" in request.GET or not viewer.is_gm,
        first_army=request.GET.get("army", ""),
        boardless="boardless" in request.GET,
    )
    if form.is_valid():
        with refusals_shown_on(form), transaction.atomic():
            battle = services.battle_create(
                actor=viewer,
                name=form.cleaned_data["name"] or form.default_name,
                entrants=form.entrants(),
                board=form.board,
                particulars=form.answers if form.board else None,
                public=form.cleaned_data["public"],
                real_dice=form.cleaned_data["real_dice"],
                practice=form.practice,
            )
            if "offstage" in request.POST:
                request.session[bot_left_off(battle)] = battle_autoplay(
                    actor=viewer, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE
                )
            if battle.status == Battle.Status.LIVE:
                return redirect(battle)
            return redirect(battle.url("battle-report" if battle.practice else "battle-aftermath"))
    return render(request, "battles/setup/create.html", {"form": form})


@member_view
@require_safe
def battle_reserves(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    units = fit_units(viewer.campaign, [army], practice="practice" in request.GET)[army.pk]
    return render(request, "battles/setup/reserves.html", {"army": army, "units": units})


@gm_view
@require_POST
def battle_call_off(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    services.battle_call_off(actor=viewer, battle=battle)
    messages.success(request, f"{battle} is called off. Its units are back as they were.")
    return redirect("battle-list", viewer.campaign.pk)
