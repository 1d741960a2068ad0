"""The requests and scout reports that other subjects' pages show."""

from django import template
from django.db.models import QuerySet

from campaign.models import Campaign
from campaign.viewer import Viewer
from military.models import ScoutReport
from military.requests.selectors import Review, pending_requests, reviews
from military.visibility import visible_scout_reports
from rules.words import counted

MOST_SHOWN = 3

register = template.Library()


@register.simple_tag
def pending_count(viewer: Viewer) -> int:
    return pending_requests(viewer).count()


@register.simple_tag
def oldest_requests(viewer: Viewer) -> list[Review]:
    return reviews(viewer, pending_requests(viewer)[:MOST_SHOWN])


@register.simple_tag
def latest_scout_reports(viewer: Viewer) -> QuerySet[ScoutReport]:
    return visible_scout_reports(viewer).select_related("faction")[:MOST_SHOWN]


@register.filter
def age(day: int, campaign: Campaign) -> str:
    days = campaign.today - day
    if days < 0:  # The clock has been turned back since.
        return f"Dated {counted(-days, 'day')} ahead"
    return f"{counted(days, 'day')} old" if days else "Fresh today"
