"""Decorators that let a campaign's members into its views, and nobody else."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import reswap, retarget

from campaign.members.guises import Guise, guise_of
from campaign.middleware import is_htmx
from campaign.models import Campaign, Role, User
from campaign.once import acts_once
from campaign.viewer import Viewer
from rules.refusal import Refusal

View = Callable[..., HttpResponse]

# Written out, since every watcher of a battle comes through here after each order.
SEAT = """
    SELECT role, faction_id FROM campaign_member
    LEFT JOIN campaign_member_factions ON member_id = campaign_member.id
    WHERE campaign_id = %s AND user_id = %s
"""


def viewer_in(campaign: Campaign, request: HttpRequest) -> Viewer | None:
    """Whom to answer: the member who asks, or the one that a GM has chosen to view as."""
    viewer = own_seat(campaign, request)
    if viewer and viewer.is_gm and (guise := guise_of(request, campaign)):
        return replace(_viewer_behind(guise, campaign), read_only=True)
    return viewer


def own_seat(campaign: Campaign, request: HttpRequest) -> Viewer | None:
    return _seat(campaign, request.user) if isinstance(request.user, User) else None


def _seat(campaign: Campaign, user: User) -> Viewer | None:
    with connection.cursor() as cursor:
        cursor.execute(SEAT, [campaign.pk, user.pk])
        rows = cursor.fetchall()
    if not rows:
        return None
    role = Role(rows[0][0])
    factions = (faction for _, faction in rows if faction and role == Role.PLAYER)
    return Viewer(campaign, user, role, frozenset(factions))


def _viewer_behind(guise: Guise, campaign: Campaign) -> Viewer:
    kind, pk = guise
    if kind == "user" and (member := _seat(campaign, User.objects.get(pk=pk))):
        return member
    # An imagined person has an id that no row has, so nothing of the GM's own shows through.
    if kind == "faction" and (faction := campaign.factions.filter(pk=pk).first()):
        someone = User(pk=0, username=f"a player of {faction}")
        return Viewer(campaign, someone, Role.PLAYER, frozenset([pk]))
    # Also when the member has left: a player may be watching the GM's screen.
    return Viewer(campaign, User(pk=0, username="a spectator"), Role.SPECTATOR)


def member_view(view: View) -> View:
    """Call `view(request, viewer, ...)`. To a stranger the campaign does not exist."""
    act = acts_once(view)

    @wraps(view)
    def admit(request: HttpRequest, campaign_id: int, **kwargs: Any) -> HttpResponse:
        viewer = viewer_in(get_object_or_404(Campaign, pk=campaign_id), request)
        if viewer is None:
            raise Http404
        vars(request)["viewer"] = viewer
        if viewer.read_only and request.method not in {"GET", "HEAD"}:
            return _refuse_change(request, viewer)
        try:
            return act(request, viewer, **kwargs)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return (
                go_back(request, viewer) if request.method == "POST" else redirect(viewer.campaign)
            )

    return admit


def _refuse_change(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    reason = f"Nothing can be changed while you view as {viewer.user}."
    if is_htmx(request):
        # Some pages post as they load, so a redirect would reload them for ever.
        notice = render(request, "campaign/members/refused.html", {"reason": reason})
        return reswap(retarget(notice, "#refused"), "innerHTML")
    messages.error(request, reason)
    return go_back(request, viewer)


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
