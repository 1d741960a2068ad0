from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.zoom.forms import ZoomTableForm
from battles.zoom.services import zoom_table_save
from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.worlds.selectors import world_of


@gm_view
def zoom_table(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    world = world_of(viewer)
    form = ZoomTableForm(request.POST or None, world=world)
    if form.is_valid():
        with refusals_shown_on(form):
            zoom_table_save(actor=viewer, rows=form.table())
            messages.success(request, "The table for zooming in is saved.")
            return redirect("zoom-table", viewer.campaign.pk)
    return render(request, "battles/zoom/table.html", {"world": world, "form": form})
