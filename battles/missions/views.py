from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from battles.missions import services
from battles.missions.forms import MissionForm
from battles.missions.preview import preview
from battles.missions.selectors import mission_rules
from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.refusal import Refusal


@gm_view
def mission_plan(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = MissionForm(request.POST or None, viewer=viewer)
    draft, army = form.draft(), form.chosen_army()
    if "start" in request.POST and form.is_valid():
        with refusals_shown_on(form):
            battle = services.mission_start(
                actor=viewer,
                draft=draft,
                army=army,
                name=form.cleaned_data["name"],
                public=form.cleaned_data["public"],
                real_dice=form.cleaned_data["real_dice"],
            )
            return redirect(battle)
    faults = form.faults()
    context: dict[str, object] = {"form": form, "draft": draft, "faults": faults}
    try:
        context["plan"] = plan = mission_rules(viewer.campaign).plan(draft, form.stock)
        context["page"] = preview(viewer, plan, army)
    except Refusal as refusal:
        context["faults"] = dict.fromkeys([*faults, str(refusal)])
    return render(request, "battles/missions/plan.html", context)


@gm_view
@require_POST
def mission_roll(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    mission_rules(viewer.campaign)
    return redirect(services.mission_roll(actor=viewer))
