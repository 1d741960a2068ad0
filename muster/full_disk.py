"""A full disk is no fault of Muster's, and the GM can mend it, so it has a page of its own."""

import errno
import sqlite3
import sys
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

POSTGRESQL_DISK_FULL = "53100"


def server_error(request: HttpRequest) -> HttpResponse:
    """The site's `handler500`. The page is drawn with no request, so it needs no database."""
    if is_full_disk(sys.exception()):
        page = render_to_string("muster/full_disk.html")
        return HttpResponse(page, status=HTTPStatus.INSUFFICIENT_STORAGE)
    return defaults.server_error(request)


def is_full_disk(error: BaseException | None) -> bool:
    """Django wraps the database's error, and the rollback that follows may fail in its turn."""
    return error is not None and (
        getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or getattr(error, "errno", None) in {errno.ENOSPC, errno.EDQUOT}
        or is_full_disk(error.__cause__ or error.__context__)
    )
