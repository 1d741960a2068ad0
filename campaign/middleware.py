from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect

Handler = Callable[[HttpRequest], HttpResponse]


def htmx_redirects(get_response: Handler) -> Handler:
    """Send the browser to a redirect's page, which htmx would otherwise swap into a partial."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if isinstance(response, HttpResponseRedirect) and is_htmx(request):
            return HttpResponseClientRedirect(response.url)
        return response

    return middleware


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
