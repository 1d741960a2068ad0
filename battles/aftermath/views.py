from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from battles.aftermath.forms import AftermathForm, ReversalForm
from battles.aftermath.reversal import aftermath_reverse, settlement_of
from battles.aftermath.reversal_plan import ReversalPlan
from battles.aftermath.services import aftermath_apply
from battles.clashes.forms import SequelForm
from battles.clashes.results import clash_of
from battles.clashes.tolls import tolls_of
from battles.models import Battle
from battles.visibility import battle_or_404, visible_battles
from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer


@gm_view
def battle_aftermath(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    if battle.practice or battle.status != Battle.Status.FINISHED:
        messages.info(request, f"{battle} has no aftermath waiting.")
        return redirect("battle-list", viewer.campaign.pk)
    form = AftermathForm(request.POST or None, campaign=viewer.campaign, battle=battle)
    clash = clash_of(battle)
    sequel = SequelForm(request.POST or None, tolls=tolls_of(clash) if clash else ())
    if form.is_valid() and sequel.is_valid():
        with refusals_shown_on(form):
            aftermath_apply(
                actor=viewer,
                battle=battle,
                revision=form.cleaned_data["revision"],
                verdicts=form.verdicts(),
                loot=form.loot(),
                sequel=sequel.sequel(),
            )
            messages.success(request, f"The aftermath of {battle} is applied.")
            return redirect(
                "world-map" if clash and clash.world else "battle-list", viewer.campaign.pk
            )
    fallen = battle.officers.filter(number__in=battle.rules.aftermath(battle.state()).fallen)
    context = {"battle": battle, "form": form, "fallen": fallen.select_related("character")}
    context |= {"clash": clash, "sequel": sequel}
    return render(request, "battles/aftermath/aftermath.html", context)


@gm_view
def battle_aftermath_reverse(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = get_object_or_404(visible_battles(viewer), number=battle_id)
    form = ReversalForm(request.POST or None, initial={"revision": battle.revision})
    if form.is_valid():
        aftermath_reverse(actor=viewer, battle=battle, **form.cleaned_data)
        messages.success(request, f"The aftermath of {battle} is reversed.")
        return redirect(battle if battle.on_paper else battle.url("battle-aftermath"))
    plan = ReversalPlan(viewer.campaign, settlement_of(battle))
    context = {"battle": battle, "form": form, "plan": plan, "obstacles": plan.obstacles()}
    return render(request, "battles/aftermath/reverse.html", context)
