from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view
from campaign.clock.forms import AdvanceForm, SpanForm, Stride
from campaign.clock.plan import Happening, Plan, Tone
from campaign.clock.planner import plan_until
from campaign.clock.services import clock_advance
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.refusal import Refusal


@gm_view
@require_safe
def advance_preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    form = SpanForm({"count": 1, "by": Stride.MONTHS} | request.GET.dict())
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        with refusals_shown_on(form):
            plan = plan_until(campaign, campaign.factions.all(), form.to_day(campaign))
            context |= {"plan": plan, "warnings": _warnings(plan)}
    return render(request, "campaign/clock/preview.html", context)


@gm_view
@require_POST
def advance_confirm(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AdvanceForm(request.POST)
    if not form.is_valid():
        raise Refusal("Those dates could not be read. Preview the advance again.")
    advance = clock_advance(actor=viewer, **form.cleaned_data)
    messages.success(request, f"It is now {viewer.campaign.calendar.format(advance.to_day)}.")
    return redirect(viewer.campaign)


def _warnings(plan: Plan) -> list[Happening]:
    """Every loss, and the first day on which each faction falls short."""
    return [
        each
        for each in plan.happenings
        if each.tone == Tone.BAD
        or (each.tone == Tone.WARN and each.day == plan.books[each.faction.pk].runs_dry)
    ]
