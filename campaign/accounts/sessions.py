"""Who is signed in, and signing in without a password."""

from django.contrib.auth import login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from campaign.models import User


def session_start(request: HttpRequest, user: User) -> None:
    login(request, user, backend="campaign.accounts.backends.Backend")


def signed_in_user(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def owner_or_404(request: HttpRequest) -> User:
    user = signed_in_user(request)
    if not user.is_owner:
        raise Http404
    return user


def founder_or_403(request: HttpRequest) -> User:
    user = signed_in_user(request)
    if not user.creates_campaigns:
        raise PermissionDenied("Ask the site's owner to let you create campaigns.")
    return user
