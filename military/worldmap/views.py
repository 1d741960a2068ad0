from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaign.access import member_view
from campaign.viewer import Viewer
from military.models import World
from military.regiments.card import card_page
from military.regiments.selectors import readable_regiments, removed_regiments
from military.worldmap.counters import FLEET, FOREIGN, LAND
from military.worldmap.page import map_page


@member_view
@require_safe
def world_map(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not World.objects.filter(campaign=viewer.campaign).exists():
        if viewer.is_gm:
            return redirect("world-create", viewer.campaign.pk)
        return render(request, "military/worldmap/no_world.html")
    choice = forms.ModelChoiceField(readable_regiments(viewer), required=False)
    try:
        regiment = choice.clean(request.GET.get("regiment"))
    except forms.ValidationError:
        raise Http404 from None
    if regiment:
        return card_page(request, viewer, regiment)
    return map_page(
        request,
        viewer,
        "military/worldmap/welcome.html",
        removed=removed_regiments(viewer),
        shapes=(LAND, FLEET) if viewer.is_gm else (LAND, FLEET, FOREIGN),
    )
