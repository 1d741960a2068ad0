"""Refuses a request by its stated length, before Django writes any of it to a temporary file."""

from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.middleware import Handler

MOST_MEGABYTES = 200  # As much as the largest file that Muster reads, which is an archive.


def oversized_refused(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = _length_of(request)
        if length > MOST_MEGABYTES * 1_000_000:
            page, status = {"megabytes": MOST_MEGABYTES}, HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return render(request, "muster/too_large.html", page, status=status)
        # No public page takes a file, so a stranger cannot fill the disk with them.
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not request.user.is_authenticated:
            _discard_body(request)
            return redirect_to_login(request.get_full_path())
        return get_response(request)

    return middleware


def _discard_body(request: HttpRequest) -> None:
    """A proxy that cannot finish sending shows an error of its own in place of the reply."""
    while request.read(1 << 16):
        pass


def _length_of(request: HttpRequest) -> int:
    """Django reads no further than this, and nothing of a request that states no length."""
    try:
        return int(request.META.get("CONTENT_LENGTH", 0))
    except ValueError:
        return 0
