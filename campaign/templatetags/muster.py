import secrets
from collections.abc import Iterable
from typing import Protocol

from django import template
from django.template.context import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign import colours, visibility
from campaign.glossary import tags as glossary
from campaign.models import Campaign
from rules.money import format_money

register = template.Library()
register.filter("colour_class", colours.colour_class)
register.filter("known_factions", visibility.known_factions)
register.simple_tag(glossary.term, takes_context=True)
register.simple_tag(glossary.meaning, takes_context=True)


class Coloured(Protocol):
    @property
    def colour(self) -> str: ...


@register.filter
def money(amount: int, campaign: Campaign) -> str:
    return campaign.money(amount)


@register.filter
def signed_money(amount: int, campaign: Campaign) -> str:
    return format_money(amount, campaign.currency, signed=True)


@register.filter
def game_date(day: int, campaign: Campaign) -> str:
    return campaign.calendar.format(day)


@register.filter
def near_date(day: int, campaign: Campaign) -> str:
    """The date, without its year if that is this year."""
    calendar = campaign.calendar
    this_year = calendar.date(day).year == calendar.date(campaign.today).year
    return calendar.format(day, with_year=not this_year)


@register.simple_tag(takes_context=True)
def form_guard(context: Context) -> SafeString:
    """What every POST form carries: the CSRF token, and the token that makes it act once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="once" value="{}">',
        context["csrf_token"],
        secrets.token_urlsafe(16),
    )


@register.simple_tag
def icon(name: str) -> SafeString:
    sprite = static("vendor/lucide/sprite.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def colour_sheet(things: Iterable[Coloured]) -> SafeString:
    """Link the stylesheet that `colour_class` needs for these factions or armies."""
    names = "-".join(sorted({thing.colour.removeprefix("#") for thing in things}))
    return format_html('<link rel="stylesheet" href="{}?of={}">', reverse("colour-sheet"), names)


@register.simple_tag(takes_context=True)
def nav_link(context: Context, label: str, route: str, *more_paths: str) -> SafeString:
    """A link in the top bar, marked as current on its own page and those beneath it."""
    home = context["campaign"].get_absolute_url()
    url = reverse(route, args=[context["campaign"].pk])
    here = context["request"].path
    beneath = (url, *(home + path for path in more_paths))
    current = here == home if url == home else here.startswith(beneath)
    mark = SafeString(' aria-current="page"' if current else "")
    return format_html('<a class="nav-link" href="{}"{}>{}</a>', url, mark, label)


@register.simple_tag(takes_context=True)
def tab_link(context: Context, label: str, route: str) -> SafeString:
    """A link in a row of tabs, marked as current on its own page."""
    url = reverse(route, args=[context["campaign"].pk])
    mark = SafeString(' aria-current="page"' if context["request"].path == url else "")
    return format_html('<a class="btn" href="{}"{}>{}</a>', url, mark, label)
