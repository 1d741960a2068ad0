"""The forms that add to a faction's units and move them between armies."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import gm_view, go_back
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.armies import services
from military.armies.forms import PostingForm
from military.armies.recruit_form import RecruitForm
from rules.refusal import Refusal
from rules.words import counted
from units.names import abridged


@gm_view
@require_POST
def units_post(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = PostingForm(request.POST, viewer=viewer)
    if not form.is_valid():
        raise Refusal(" ".join(str(errors[0]) for errors in form.errors.values()))
    units, army = form.cleaned_data["units"], form.cleaned_data["army"]
    services.units_post(actor=viewer, units=units, army=army)
    where = f"to {army}" if army else "out of any army"
    messages.success(request, f"Moved {counted(len(units), 'unit')} {where}.")
    return go_back(request, viewer)


@gm_view
def unit_recruit(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The page fetches itself again as the form changes, so a GET may carry any of its fields."""
    form = RecruitForm(request.POST or None, viewer=viewer, asked=request.GET.dict())
    if form.is_valid():
        with refusals_shown_on(form):
            order = form.order()
            units = services.army_recruit(actor=viewer, **order)
            messages.success(request, f"Recruited {abridged(units)}.")
            roster = reverse(
                "unit-list", args=[viewer.campaign.pk], query={"faction": order["faction"].pk}
            )
            return redirect(order["army"] or roster)
    return render(request, "military/armies/recruit.html", {"form": form})
