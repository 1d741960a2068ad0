"""The address at which people open this site."""

import re

from django.conf import settings

from rules.refusal import Refusal

HTTPS_ORIGIN = re.compile(r"https://[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?")


def public_origin(url: str) -> str:
    """MUSTER_URL, written as a browser writes it in its Origin header."""
    origin = url.strip().lower().removesuffix("/").removesuffix(":443")
    if origin and not HTTPS_ORIGIN.fullmatch(origin):
        raise Refusal(
            "MUSTER_URL must be https:// and a host name with no path, such as "
            "https://muster.example.org"
        )
    return origin


def printed_origin(port: int) -> str:
    """How the links that a command prints begin."""
    return settings.PUBLIC_ORIGIN or f"http://127.0.0.1:{port}"
