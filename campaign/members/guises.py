"""Whose eyes a GM is looking through. Each browser remembers this, for each campaign."""

from typing import Literal

from django.http import HttpRequest

from campaign.models import Campaign

# A member's user id, the id of a faction whose player is imagined, or 0 for a spectator.
Guise = tuple[Literal["user", "faction", "spectator"], int]


def guise_of(request: HttpRequest, campaign: Campaign) -> Guise | None:
    guise: Guise | None = request.session.get(_key(campaign))
    return guise


def guise_put_on(request: HttpRequest, campaign: Campaign, guise: Guise) -> None:
    request.session[_key(campaign)] = guise


def guise_take_off(request: HttpRequest, campaign: Campaign) -> None:
    request.session.pop(_key(campaign), None)


def _key(campaign: Campaign) -> str:
    return f"view-as-{campaign.pk}"
