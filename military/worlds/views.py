from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.worlds import services
from military.worlds.forms import PartingForm, RenameForm
from military.worlds.selectors import parting_with, world_of


@gm_view
def world_settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    form = RenameForm(request.POST or None, initial={"name": world.name})
    if form.is_valid():
        world = services.world_rename(actor=viewer, name=form.cleaned_data["name"])
        messages.success(request, f"The world is called {world}.")
        return redirect("world-settings", viewer.campaign.pk)
    return render(request, "military/worlds/settings.html", {"world": world, "form": form})


@gm_view
def world_remove(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    form = PartingForm(request.POST or None, world=world)
    if form.is_valid():
        with refusals_shown_on(form):
            services.world_remove(actor=viewer, world_id=form.cleaned_data["world"])
            messages.success(request, f"Removed {world}.")
            return redirect("world-create", viewer.campaign.pk)
    page = {"form": form, "parting": parting_with(world)}
    return render(request, "military/worlds/remove.html", page)
