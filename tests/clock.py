"""Ways to move a test's clock and to measure a page."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.clock.services import clock_advance


def advance(gm, *, months=0, days=0, choices=()):
    today = gm.campaign.today
    to_day = gm.campaign.calendar.add_months(today, months) + days
    return clock_advance(actor=gm, from_day=today, to_day=to_day, choices=choices)


def queries_of(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return len(queries)
