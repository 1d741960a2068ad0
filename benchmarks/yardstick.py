"""An empty view, against which pages are measured, so that machines can be compared."""

from functools import cache, partial

from django.http import HttpRequest, HttpResponse
from django.test import override_settings
from django.urls import path

from benchmarks.figures import Reading, duration, median_seconds
from benchmarks.stage import client_of, new_campaign, opened


def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


urlpatterns = [path("", empty)]


@cache
def empty_view_seconds() -> float:
    """Through all of Muster's middleware, which loads the session and its user."""
    client = client_of(new_campaign())
    with override_settings(ROOT_URLCONF=__name__):
        return median_seconds(partial(opened, client, "/"), 1000)


def web_time(seconds: float) -> Reading:
    return Reading(f"{duration(seconds).text} (×{seconds / empty_view_seconds():,.0f})", seconds)
