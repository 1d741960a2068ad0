from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from units.records.record import service_record
from units.recruits import overrides, services
from units.recruits.forms import DisbandForm, OverrideForm, RefitForm
from units.repairs.selectors import bench_of
from units.replacements.selectors import prospect_of
from units.visibility import revealed_units, visible_units


@member_view
@require_safe
def unit_detail(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    units = (visible_units(viewer) | revealed_units(viewer)).select_related("faction", "design")
    unit = get_object_or_404(units, pk=unit_id)
    if not viewer.knows(unit.faction_id):
        return render(request, "units/recruits/revealed.html", {"unit": unit})
    next_pay_day = viewer.campaign.calendar.next_pay_day(viewer.campaign.today)
    context = {
        "unit": unit,
        "next_pay_day": next_pay_day,
        "away": unit.is_away(viewer.campaign.today),
        "prospect": prospect_of(unit, viewer.campaign),
        "bench": bench_of(unit, viewer.campaign),
        "exhibit": viewer.campaign.system.units.exhibit(unit.sheet, unit.condition),
        "record": service_record(viewer, unit),
    }
    return render(request, "units/recruits/detail.html", context)


@gm_view
def unit_edit(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = OverrideForm(request.POST or None, unit=unit, campaign=viewer.campaign)
    if form.is_valid():
        with refusals_shown_on(form):
            overrides.unit_override(actor=viewer, unit=unit, **form.changes())
            return redirect(unit)
    context = {
        "form": form,
        "title": f"Change {form.initial['name']}",
        "intro": "The chronicle records what you change.",
        "submit": "Save",
        "cancel_url": unit.get_absolute_url(),
    }
    return render(request, "units/recruits/edit.html", context)


@gm_view
def unit_refit(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = RefitForm(request.POST or None, campaign=viewer.campaign, initial=unit.answers)
    if form.is_valid():
        with refusals_shown_on(form):
            reason = form.cleaned_data["reason"]
            overrides.unit_refit(actor=viewer, unit=unit, answers=form.answers, reason=reason)
            return redirect(unit)
    return render(request, "units/recruits/refit.html", {"form": form, "unit": unit})


@gm_view
def unit_disband(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = DisbandForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            services.unit_disband(actor=viewer, unit=unit, **form.cleaned_data)
            messages.success(request, f"{unit} is disbanded.")
            return redirect(unit)
    context = {
        "form": form,
        "title": f"Disband {unit}",
        "intro": f"Its {viewer.campaign.words.price} is not refunded. You can restore it later.",
        "submit": "Disband",
        "cancel_url": unit.get_absolute_url(),
    }
    return render(request, "form_page.html", context)
