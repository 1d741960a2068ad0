"""How django-axes counts wrong passwords, and what it answers after too many."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.models.accounts import fold


def throttled_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The name that django-axes counts against, so that a change of case buys no more tries."""
    return fold((credentials or request.POST).get("username") or "")


def locked_out(request: HttpRequest, response: HttpResponse, credentials: object) -> HttpResponse:
    wait = settings.AXES_COOLOFF_TIME.seconds
    page = render(request, "campaign/accounts/locked_out.html", {"minutes": wait // 60}, status=429)
    page["Retry-After"] = wait
    return page
