from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.access import member_view
from campaign.middleware import is_htmx
from campaign.models import Advance
from campaign.viewer import Viewer
from campaign.visibility import chosen_faction, known_factions
from muster.news import services
from muster.news.dispatches import dispatch_for
from muster.news.forms import VisitForm
from muster.news.selectors import standing_advances

PAGE_LENGTH = 12


@member_view
@require_safe
def dispatch_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The newest dispatch, above the dates of the others."""
    return _dispatches(request, viewer, standing_advances(viewer).first())


@member_view
@require_safe
def dispatch_detail(request: HttpRequest, viewer: Viewer, advance_id: int) -> HttpResponse:
    return _dispatches(request, viewer, get_object_or_404(standing_advances(viewer), pk=advance_id))


def _dispatches(request: HttpRequest, viewer: Viewer, advance: Advance | None) -> HttpResponse:
    factions = list(known_factions(viewer))
    faction = chosen_faction(factions, request.GET.get("faction"))
    context = {
        "factions": factions,
        "faction": faction,
        "advance": advance,
        "dispatch": faction and advance and dispatch_for(viewer, faction, advance),
        "page": Paginator(standing_advances(viewer), PAGE_LENGTH).get_page(request.GET.get("page")),
    }
    return render(request, "muster/news/dispatches.html", context)


@member_view
@require_POST
def visit_mark(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = VisitForm(request.POST, viewer=viewer)
    if form.is_valid():
        services.visit_mark(actor=viewer, **form.cleaned_data)
    return HttpResponse(status=204) if is_htmx(request) else redirect(viewer.campaign)
