"""A full disk is no fault of Muster's, and the GM can mend it, so it has a page of its own."""

import sys
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from muster.failures import is_full_disk


def server_error(request: HttpRequest) -> HttpResponse:
    """The site's `handler500`. The page is drawn with no request, so it needs no database."""
    if is_full_disk(sys.exception()):
        page = render_to_string("muster/full_disk.html")
        return HttpResponse(page, status=HTTPStatus.INSUFFICIENT_STORAGE)
    return defaults.server_error(request)
