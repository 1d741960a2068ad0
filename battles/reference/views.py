from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import member_view
from campaign.viewer import Viewer


@member_view
@require_safe
def reference_tables(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    reference = viewer.campaign.system.reference
    if reference is None:
        raise Http404
    chapters = reference.chapters(viewer.campaign.house_rules)
    return render(request, "battles/reference/tables.html", {"chapters": chapters})
