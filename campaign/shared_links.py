"""Links as another person's phone must open them."""

from dataclasses import dataclass
from ipaddress import ip_address

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect

TOKEN_COOKIE = "new-link"


@dataclass(frozen=True)
class SharedLink:
    url: str
    works_elsewhere: bool

    @classmethod
    def to(cls, path: str, request: HttpRequest) -> "SharedLink":
        if settings.PUBLIC_ORIGIN:
            return cls(settings.PUBLIC_ORIGIN + path, works_elsewhere=True)
        host, _ = split_domain_port(request.get_host())
        if not _is_this_computer(host):
            return cls(request.build_absolute_uri(path), works_elsewhere=True)
        if settings.LAN_ORIGIN:
            return cls(settings.LAN_ORIGIN + path, works_elsewhere=True)
        return cls(request.build_absolute_uri(path), works_elsewhere=False)

    @property
    def qr_code(self) -> str:
        """An image's data URI. It has its own white ground, so it scans in the dark theme too."""
        return segno.make(self.url, micro=False).svg_data_uri(scale=6, light="#fff")


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def redirect_with_token(path: str, token: str) -> HttpResponse:
    """Carry a new token to the page that shows it, so that the server never has to store it."""
    response = redirect(path)
    response.set_cookie(
        TOKEN_COOKIE,
        token,
        max_age=60,
        path=path,
        httponly=True,
        samesite="Strict",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response
