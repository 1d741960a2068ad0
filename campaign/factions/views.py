from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from campaign.access import gm_view
from campaign.colours import PALETTE
from campaign.factions import services
from campaign.factions.forms import FactionForm, NewFactionForm
from campaign.factions.selectors import factions_with_treasuries, next_colour
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from campaign.visibility import known_factions


@gm_view
def faction_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    factions = factions_with_treasuries(viewer).prefetch_related("players__user")
    return render(request, "campaign/factions/faction_list.html", {"factions": factions})


@gm_view
def faction_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    initial = {"colour": next_colour(viewer.campaign)}
    form = NewFactionForm(request.POST or None, campaign=viewer.campaign, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            faction = services.faction_create(actor=viewer, **form.cleaned_data)
            messages.success(request, f"{faction} has entered the war.")
            return redirect("faction-list", viewer.campaign.pk)
    return _form_page(request, viewer, form=form, title="New faction", submit="Add the faction")


@gm_view
def faction_edit(request: HttpRequest, viewer: Viewer, faction_id: int) -> HttpResponse:
    faction = get_object_or_404(known_factions(viewer), pk=faction_id)
    title = f"Edit {faction}"
    initial = model_to_dict(faction) | {"keeps_no_books": not faction.keeps_books}
    form = FactionForm(request.POST or None, campaign=viewer.campaign, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            services.faction_update(actor=viewer, faction=faction, **form.cleaned_data)
            messages.success(request, f"{faction} is saved.")
            return redirect("faction-list", viewer.campaign.pk)
    return _form_page(request, viewer, form=form, faction=faction, title=title, submit="Save")


def _form_page(request: HttpRequest, viewer: Viewer, **page: object) -> HttpResponse:
    page |= {"palette": PALETTE, "cancel_url": reverse("faction-list", args=[viewer.campaign.pk])}
    return render(request, "campaign/factions/faction_form.html", page)
