from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.fates import services
from military.fates.forms import FateForm
from units.visibility import visible_units


@gm_view
def unit_fate(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    if not unit.is_adrift:
        messages.info(request, f"{unit} is not waiting for a fate.")
        return redirect(unit)
    form = FateForm(request.POST or None, viewer=viewer, unit=unit)
    if form.is_valid():
        with refusals_shown_on(form):
            services.unit_settle(actor=viewer, unit=unit, **form.cleaned_data)
            return redirect(unit)
    status = unit.get_status_display().lower()
    context = {
        "form": form,
        "title": f"The fate of {unit}",
        "intro": f"This unit of {unit.faction} is {status}. It draws no pay until you decide.",
        "submit": "Decide",
        "cancel_url": unit.get_absolute_url(),
    }
    return render(request, "military/fates/settle.html", context)
