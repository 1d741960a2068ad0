from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import member_view
from campaign.almanac.month import month_grids
from campaign.almanac.views import asked_day
from campaign.viewer import Viewer
from muster.month.selectors import items_on


@member_view
@require_safe
def calendar(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    calendar = campaign.calendar
    first = calendar.month_start(asked_day(request, campaign, campaign.today))
    days = range(first, calendar.next_month(first))
    items = items_on(viewer, days)
    # A cell has room for each kind of thing once. The list beside it has the rest.
    marks: dict[int, dict[str, str]] = defaultdict(dict)
    for item in items:
        marks[item.day][item.event.text if item.event else item.label] = item.tone
    context = {
        "title": f"{calendar.period_name(first)} {calendar.format_year(calendar.date(first).year)}",
        "grids": month_grids(calendar, first, marks),
        "items": items,
        "weekday": calendar.weekday(campaign.today),
        "earlier": calendar.add_months(first, -1),
        "later": days.stop,
        "year_earlier": calendar.add_years(first, -1),
        "year_later": calendar.add_years(first, 1),
        "first_free": max(first, campaign.today + 1),
    }
    return render(request, "muster/month/calendar.html", context)
