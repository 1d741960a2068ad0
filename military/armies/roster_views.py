"""The roster: every unit by faction, and the forms that add to it and rearrange it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, go_back, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.armies import services
from military.armies.forms import PostingForm
from military.armies.recruit_form import RecruitForm
from military.armies.selectors import rosters
from rules.refusal import Refusal
from rules.words import counted
from units.models import Unit
from units.names import abridged
from units.visibility import visible_units


@member_view
@require_safe
def unit_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    factions = list(known_factions(viewer))
    chosen = request.GET.get("faction", "")
    shown = [faction for faction in factions if chosen in {"", str(faction.pk)}]
    if chosen and not shown:
        raise Http404
    with_retired = "retired" in request.GET
    retired = visible_units(viewer).filter(faction__in=shown, status__in=Unit.RETIRED)
    context = {
        "factions": factions,
        "chosen": shown[0] if chosen else None,
        "rosters": rosters(viewer, shown, with_retired=with_retired),
        "with_retired": with_retired,
        "retired_count": retired.count(),
    }
    return render(request, "military/armies/roster.html", context)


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
