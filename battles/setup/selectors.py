from collections import defaultdict
from collections.abc import Iterable

from campaign.models import Campaign
from military.models import Army, Posting
from units.models import Unit
from units.recruits.selectors import why_cannot_deploy


def fit_units(campaign: Campaign, armies: Iterable[Army]) -> dict[int, list[Unit]]:
    """The units that each army can field today, by army id."""
    postings = Posting.objects.filter(army__in=armies).select_related("unit__faction")
    fit = defaultdict(list)
    for posting in postings.order_by("unit_id"):
        if not why_cannot_deploy(posting.unit, campaign):
            fit[posting.army_id].append(posting.unit)
    return fit
