from collections.abc import Callable

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.words import counted
from units.models import Unit
from units.training import services, terms
from units.training.forms import HurryForm, SumForm
from units.visibility import visible_units


@gm_view
def training_pause(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = SumForm(request.POST or None, name="refund", offer=_free(viewer), payer=unit.faction)
    page = {
        "title": f"Pause the training of {unit}",
        "intro": "Its timer stops until you resume it. It draws no pay meanwhile.",
        "submit": "Pause training",
    }
    return _ask(request, viewer, unit, form, services.training_pause, page)


@gm_view
def training_resume(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    form = SumForm(request.POST or None, name="charge", offer=_free(viewer), payer=unit.faction)
    left = terms.days_left(unit, viewer.campaign.today)
    ready = viewer.campaign.calendar.format(viewer.campaign.today + left)
    page = {
        "title": f"Resume the training of {unit}",
        "intro": f"With {counted(left, 'day')} left, it will be ready on {ready}.",
        "submit": "Resume training",
    }
    return _ask(request, viewer, unit, form, services.training_resume, page)


@gm_view
def training_hurry(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    template = "units/training/hurry.html"
    if "days" in request.GET:
        form = HurryForm(request.GET, unit=unit, campaign=viewer.campaign)
        return render(request, f"{template}#usual", {"form": form})
    form = HurryForm(request.POST or None, unit=unit, campaign=viewer.campaign)
    page = {
        "title": f"Hurry the training of {unit}",
        "intro": f"It is due to be ready on {viewer.campaign.calendar.format(unit.ready_day)}.",
        "submit": "Hurry training",
    }
    return _ask(request, viewer, unit, form, services.training_hurry, page, template)


@gm_view
def training_cancel(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    offer = terms.cancelling_refund(unit, viewer.campaign)
    form = SumForm(request.POST or None, name="refund", offer=offer, payer=terms.payer_of(unit))
    page = {
        "title": f"Cancel the training of {unit}",
        "intro": "It leaves the roster. You can restore it later.",
        "submit": "Disband and refund",
    }
    return _ask(request, viewer, unit, form, services.training_cancel, page)


@gm_view
def unit_restore(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    offer = terms.restoring_charge(unit, viewer.campaign)
    form = SumForm(request.POST or None, name="charge", offer=offer, payer=unit.faction)
    page = {
        "title": f"Restore {unit}",
        "intro": "It returns with any training that it had left, and no pay for the months away.",
        "submit": "Restore it",
    }
    return _ask(request, viewer, unit, form, services.unit_restore, page)


def _free(viewer: Viewer) -> terms.Offer:
    price = viewer.campaign.words.price
    return terms.Offer(0, f"The {price} covers the training, so by default no money moves.")


def _ask(
    request: HttpRequest,
    viewer: Viewer,
    unit: Unit,
    form: forms.Form,
    service: Callable[..., None],
    page: dict[str, str],
    template: str = "form_page.html",
) -> HttpResponse:
    if form.is_valid():
        with refusals_shown_on(form):
            service(actor=viewer, unit=unit, **form.cleaned_data)
            return redirect(unit)
    return render(request, template, {"form": form, "cancel_url": unit.get_absolute_url(), **page})
