from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.refusal import Refusal
from rules.repairs import RepairRules
from units.designs.selectors import parts_of
from units.models import Unit
from units.recruits.overrides import crew_change
from units.repairs import services
from units.repairs.forms import ReasonedForm
from units.repairs.selectors import quote_for
from units.visibility import visible_units


def repairable(viewer: Viewer, unit_id: int) -> tuple[Unit, RepairRules]:
    if viewer.campaign.system.repairs is None:
        raise Http404
    return get_object_or_404(visible_units(viewer), pk=unit_id), viewer.campaign.system.repairs


@member_view
@require_safe
def repair_quote(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit, _ = repairable(viewer, unit_id)
    context: dict[str, object] = {}
    try:
        context["quote"] = quote_for(unit, viewer.campaign, request.GET.getlist("jobs"))
    except Refusal as refusal:
        context["fault"] = str(refusal)
    return render(request, "units/repairs/total.html", context)


@member_view
@require_POST
def repair_cancel(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit, _ = repairable(viewer, unit_id)
    services.repair_cancel(actor=viewer, unit=unit)
    return redirect(unit)


@gm_view
@require_POST
def repair_finish(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit, _ = repairable(viewer, unit_id)
    services.repair_finish(actor=viewer, unit=unit)
    return redirect(unit)


@gm_view
def unit_damage(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit, rules = repairable(viewer, unit_id)
    questions = rules.damage_questions(unit.sheet, unit.condition)
    form = ReasonedForm(request.POST or None, questions=questions)
    if form.is_valid():
        with refusals_shown_on(form):
            reason = form.cleaned_data["reason"]
            services.damage_mark(actor=viewer, unit=unit, answers=form.answers, reason=reason)
            return redirect(unit)
    return render(request, "units/repairs/mark.html", {"form": form, "unit": unit})


@gm_view
def unit_crew(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit, rules = repairable(viewer, unit_id)
    asked = viewer.campaign.system.units.design_questions(parts_of(viewer.campaign))
    questions = [question for question in asked if question.key in rules.CREW]
    form = ReasonedForm(request.POST or None, questions=questions, initial=unit.answers)
    form.order_fields(rules.CREW)
    if form.is_valid():
        with refusals_shown_on(form):
            reason = form.cleaned_data["reason"]
            crew_change(actor=viewer, unit=unit, answers=form.answers, reason=reason)
            return redirect(unit)
    context = {
        "form": form,
        "title": f"Pilot of {unit}",
        "submit": "Save",
        "cancel_url": unit.get_absolute_url(),
    }
    return render(request, "form_page.html", context)
