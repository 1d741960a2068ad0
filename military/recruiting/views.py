from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.access import member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.armies.services import army_recruit
from military.recruiting.forms import RecruitForm
from military.requests.views import submitted
from units.names import abridged


@member_view
def unit_recruit(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The page fetches itself again as the form changes, so a GET may carry any of its fields."""
    if not (viewer.is_gm or viewer.faction_ids):
        raise Http404
    form = RecruitForm(request.POST or None, viewer=viewer, asked=request.GET.dict())
    if form.is_valid():
        with refusals_shown_on(form):
            if not viewer.is_gm:
                return submitted(request, viewer, form.deed(), form.cleaned_data.get("note", ""))
            order = form.order()
            units = army_recruit(actor=viewer, **order)
            messages.success(request, f"Recruited {abridged(units)}.")
            roster = reverse(
                "unit-list", args=[viewer.campaign.pk], query={"faction": order["faction"].pk}
            )
            return redirect(order["army"] or roster)
    return render(request, "military/recruiting/recruit.html", {"form": form})
