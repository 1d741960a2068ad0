from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from units.corrections.forms import CorrectionForm
from units.corrections.plan import Correction
from units.corrections.services import correction_post
from units.models import Design, Unit
from units.visibility import visible_designs, visible_units


@gm_view
def unit_correct(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    return _correct(request, viewer, unit, unit.get_absolute_url())


@gm_view
def design_correct(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    return _correct(request, viewer, design, reverse("design-list", args=[viewer.campaign.pk]))


def _correct(
    request: HttpRequest, viewer: Viewer, subject: Unit | Design, back: str
) -> HttpResponse:
    """Ask for the answers, then show the differences, then post them."""
    form = CorrectionForm(request.POST or None, campaign=viewer.campaign, initial=subject.answers)
    context = {"form": form, "subject": subject, "is_design": isinstance(subject, Design)}
    if not form.is_valid() or "revise" in request.POST:
        return render(request, "units/corrections/edit.html", context | {"back": back})
    answers, all_units = form.answers, form.cleaned_data["all_units"]
    if "seal" in request.POST:
        with refusals_shown_on(form):
            correction_post(
                actor=viewer,
                subject=subject,
                answers=answers,
                all_units=all_units,
                seal=request.POST["seal"],
                reason=form.cleaned_data["reason"],
            )
            messages.success(request, f"{subject} is corrected.")
            return redirect(back)
    correction = Correction(viewer.campaign, subject, answers, all_units=all_units)
    return render(request, "units/corrections/preview.html", context | {"correction": correction})
