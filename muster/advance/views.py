from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view
from campaign.clock import services
from campaign.clock.plan import Happening, Plan, Tone
from campaign.clock.planner import plan_advance
from campaign.clock.rewind import Rewind, last_advance
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.marches.selectors import open_meetings
from military.models import World
from muster.advance.forms import AdvanceForm, SpanForm, Stride, UndoForm
from muster.advance.shortfalls import answered, shortfall_forms
from rules.refusal import Refusal


@gm_view
@require_safe
def advance_preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SpanForm({"count": 1, "by": Stride.MONTHS} | request.GET.dict())
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        with refusals_shown_on(form):
            context |= _preview(viewer, form.to_day(viewer.campaign), request.GET)
    return render(request, "muster/advance/preview.html", context)


@gm_view
@require_POST
def advance_confirm(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AdvanceForm(request.POST)
    if not form.is_valid():
        raise Refusal("Those dates could not be read. Preview the advance again.")
    factions = answered(viewer.campaign.factions.all(), request.POST)
    shortfalls = shortfall_forms(viewer, factions, request.POST)
    if not all(each.is_valid() for each in shortfalls):
        raise Refusal("The units or armies to be paid first have changed. Check the preview again.")
    choices = [each.choice for each in shortfalls]
    advance = services.clock_advance(actor=viewer, choices=choices, **form.cleaned_data)
    messages.success(request, f"It is now {viewer.campaign.calendar.format(advance.to_day)}.")
    if offers := open_meetings(viewer):
        return redirect(offers[0].force.map_url(viewer.campaign.pk))
    return redirect(viewer.campaign)


@gm_view
def advance_undo(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    newest = last_advance(campaign)
    form = UndoForm(request.POST or None, initial={"advance": newest and newest.pk})
    if form.is_valid():
        # A refusal reloads the page, which then shows the newest advance and its objections.
        advance = get_object_or_404(campaign.advances, pk=form.cleaned_data["advance"])
        services.advance_undo(actor=viewer, advance=advance, reason=form.cleaned_data["reason"])
        messages.success(request, f"It is {campaign.calendar.format(campaign.today)} again.")
        return redirect(campaign)
    context: dict[str, object] = {"form": form, "advance": newest}
    if newest:
        rewind = Rewind(newest)
        objections = rewind.objections()
        context |= {"objections": objections} if objections else {"effects": rewind.effects()}
    return render(request, "muster/advance/undo.html", context)


def _preview(viewer: Viewer, to_day: int, query: QueryDict) -> dict[str, object]:
    factions = list(viewer.campaign.factions.all())
    chosen_for = answered(factions, query)
    # A choice that can no longer be made gives way to the standing one.
    shortfalls = [each for each in shortfall_forms(viewer, chosen_for, query) if each.is_valid()]
    plan = plan_advance(viewer.campaign, to_day, [each.choice for each in shortfalls])
    asked = {each.faction for each in shortfalls}
    short = [books.faction for books in plan.treasuries if books.runs_dry is not None]
    standing = shortfall_forms(viewer, [each for each in short if each not in asked], QueryDict())
    shortfalls += [each for each in standing if each.is_valid()]
    return {
        "plan": plan,
        "asked_day": to_day,
        "unanswered": open_meetings(viewer),
        "warnings": _warnings(plan),
        "shortfalls": sorted(shortfalls, key=lambda each: each.faction.pk),
        "pays_regiments": World.objects.filter(
            campaign=viewer.campaign, pays_regiments=True
        ).exists,
    }


def _warnings(plan: Plan) -> list[Happening]:
    """Every loss, and the first day on which each faction falls short."""
    dry = {(books.faction, books.runs_dry) for books in plan.treasuries}
    return [
        each
        for each in plan.happenings
        if each.tone == Tone.BAD or (each.tone == Tone.WARN and (each.faction, each.day) in dry)
    ]
