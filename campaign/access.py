"""Decorators that let a campaign's members into its views, and nobody else."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaign.models import Member
from campaign.once import acts_once
from campaign.viewer import Viewer
from rules.refusal import Refusal

View = Callable[..., HttpResponse]


def viewer_in(campaign_id: int, request: HttpRequest) -> Viewer | None:
    if not request.user.is_authenticated:
        return None
    members = Member.objects.select_related("campaign", "user")
    member = members.filter(campaign=campaign_id, user=request.user).first()
    return Viewer.of(member) if member else None


def member_view(view: View) -> View:
    """Call `view(request, viewer, ...)`. To a stranger the campaign does not exist."""
    act = acts_once(view)

    @wraps(view)
    def admit(request: HttpRequest, campaign_id: int, **kwargs: Any) -> HttpResponse:
        viewer = viewer_in(campaign_id, request)
        if viewer is None:
            raise Http404
        vars(request)["viewer"] = viewer
        try:
            return act(request, viewer, **kwargs)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return (
                go_back(request, viewer) if request.method == "POST" else redirect(viewer.campaign)
            )

    return admit


def gm_view(view: View) -> View:
    @wraps(view)
    def admit(request: HttpRequest, viewer: Viewer, **kwargs: Any) -> HttpResponse:
        if not viewer.is_gm:
            raise Http404
        return view(request, viewer, **kwargs)

    return member_view(admit)


def go_back(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Return to the page that a button was pressed on."""
    page = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host())
    return redirect(page if is_ours else viewer.campaign)


def viewer_context(request: HttpRequest) -> dict[str, object]:
    viewer: Viewer | None = vars(request).get("viewer")
    return {"viewer": viewer, "campaign": viewer.campaign} if viewer else {}
