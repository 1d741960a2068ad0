"""Starting and stopping "View as". These two answer to the GM's own seat, whatever the guise."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import go_back, own_seat, viewer_in
from campaign.members.guises import Guise, guise_put_on, guise_take_off
from campaign.middleware import is_htmx
from campaign.models import Campaign, Role
from campaign.viewer import Viewer


def view_as(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = _gm_or_404(request, campaign_id).campaign
    groups = _guises(campaign)
    if request.method == "POST":
        offered = {f"{kind}-{pk}": (kind, pk) for group in groups.values() for kind, pk in group}
        guise = offered.get(request.POST.get("as", ""))
        if guise is None:
            raise Http404
        guise_put_on(request, campaign, guise)
        return redirect(campaign)
    page = {"groups": groups, "campaign": campaign, "viewer": viewer_in(campaign, request)}
    part = "#choices" if is_htmx(request) else ""
    return render(request, f"campaign/members/view_as.html{part}", page)


@require_POST
def view_as_stop(request: HttpRequest, campaign_id: int) -> HttpResponse:
    gm = _gm_or_404(request, campaign_id)
    guise_take_off(request, gm.campaign)
    return go_back(request, gm)


def _guises(campaign: Campaign) -> dict[str, dict[Guise, str]]:
    members = campaign.members.exclude(role=Role.GM).select_related("user").order_by("user")
    return {
        "Someone at the table": {("user", member.user_id): str(member) for member in members},
        "A player of": {("faction", one.pk): one.name for one in campaign.factions.all()},
        "Someone with no faction": {("spectator", 0): "A spectator"},
    }


def _gm_or_404(request: HttpRequest, campaign_id: int) -> Viewer:
    viewer = own_seat(get_object_or_404(Campaign, pk=campaign_id), request)
    if viewer is None or not viewer.is_gm:
        raise Http404
    return viewer
