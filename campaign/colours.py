"""Faction colours as CSS classes, since the content security policy forbids inline styles."""

import re

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

# Easy to tell apart, and each dark enough to carry white text.
PALETTE = ("#2456a6", "#b53a28", "#2f6f45", "#7a3f9d", "#9a5b00", "#17707a", "#a3316f", "#55524a")

# The least helpful background that coloured text stands on, in each theme.
LIGHT_GROUND, DARK_GROUND = "#e9e1cf", "#343d3f"
READABLE = 4.6  # WCAG AA asks for a contrast of 4.5.


def colour_class(colour: str) -> str:
    return f"colour-{colour.removeprefix('#')}"


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(ground: str, colour: str) -> str:
    """The colour, moved toward black or white only as far as it must be to read on the ground."""
    pole = 0 if _luminance(ground) > 0.2 else 255
    for step in range(21):
        channels = (round(part + (pole - part) * step / 20) for part in _channels(colour))
        shade = f"#{bytes(channels).hex()}"
        if contrast(shade, ground) >= READABLE:
            break
    return shade


@login_not_required
@require_safe
@cache_control(max_age=7 * 24 * 60 * 60)
def colour_sheet(request: HttpRequest) -> HttpResponse:
    """Classes for the colours named in the address. It reads nothing, so it reveals nothing."""
    colours = re.findall(r"[0-9a-f]{6}", request.GET.get("of", ""))[:500]
    rules = [_rules(f"#{colour}") for colour in colours]
    return HttpResponse("".join(rules), content_type="text/css")


def _rules(colour: str) -> str:
    name = colour_class(colour)
    ink = max("#ffffff", "#000000", key=lambda ink: contrast(ink, colour))
    return (
        f".{name}{{--faction:{colour};--on-faction:{ink};"
        f"--faction-text:{readable_on(LIGHT_GROUND, colour)}}}\n"
        f"[data-bs-theme=dark] .{name}{{--faction-text:{readable_on(DARK_GROUND, colour)}}}\n"
    )


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in _channels(colour))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
