from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from units.models import Honour
from units.records import services
from units.records.forms import HonourForm, NotesForm
from units.visibility import visible_units


@member_view
def unit_notes(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = NotesForm(request.POST or None, unit=unit, viewer=viewer)
    if form.is_valid():
        with refusals_shown_on(form):
            services.unit_annotate(actor=viewer, unit=unit, **form.changes())
            return redirect(unit)
    context = {"form": form, "title": f"Notes on {unit}", "submit": "Save"}
    return render(request, "form_page.html", context | {"cancel_url": unit.get_absolute_url()})


@gm_view
def honour_award(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = HonourForm(request.POST or None)
    if form.is_valid():
        services.honour_award(actor=viewer, unit=unit, **form.cleaned_data)
        return redirect(unit)
    context = {"form": form, "title": f"Honour {unit}", "submit": "Award it"}
    return render(request, "form_page.html", context | {"cancel_url": unit.get_absolute_url()})


@gm_view
@require_POST
def honour_withdraw(request: HttpRequest, viewer: Viewer, honour_id: int) -> HttpResponse:
    honours = Honour.objects.filter(unit__in=visible_units(viewer))
    honour = get_object_or_404(honours, pk=honour_id)
    services.honour_withdraw(actor=viewer, honour=honour)
    return redirect(honour.unit)
