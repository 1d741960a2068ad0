"""Starting a session without a password, and counting failed sign-ins."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest

from campaign.models import User
from campaign.models.accounts import fold


def session_start(request: HttpRequest, user: User) -> None:
    login(request, user, backend="campaign.accounts.backends.Backend")


def signed_in_user(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def throttled_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The name that django-axes counts against, so that a change of case buys no more tries."""
    return fold((credentials or request.POST).get("username") or "")
