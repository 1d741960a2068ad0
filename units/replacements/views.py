from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.access import member_view
from campaign.viewer import Viewer
from units.replacements import services
from units.visibility import visible_units


@member_view
@require_POST
def unit_replacements(request: HttpRequest, viewer: Viewer, unit_id: int) -> HttpResponse:
    unit = get_object_or_404(visible_units(viewer), pk=unit_id)
    services.replacements_switch(actor=viewer, unit=unit, wanted="wanted" in request.POST)
    return redirect(unit)
