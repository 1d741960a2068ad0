from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect

Handler = Callable[[HttpRequest], HttpResponse]


class SignInRequired(LoginRequiredMiddleware):
    """Django's, but it loads no session for a public view, which keeps a battle's polls cheap."""

    def process_view(
        self,
        request: HttpRequest,
        view_func: Callable[..., HttpResponseBase],
        view_args: tuple[Any, ...],
        view_kwargs: dict[Any, Any],
    ) -> HttpResponseBase | None:
        if not getattr(view_func, "login_required", True):
            return None
        return super().process_view(request, view_func, view_args, view_kwargs)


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
