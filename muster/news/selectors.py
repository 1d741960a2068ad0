"""What a player has not seen yet."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Advance, ChronicleEntry, Visit
from campaign.viewer import Viewer
from campaign.visibility import visible_chronicle

MOST_ENTRIES = 8
MOST_DISPATCHES = 3


@dataclass(frozen=True)
class News:
    """The newest of each, first."""

    advances: list[Advance]
    entries: list[ChronicleEntry]
    more_advances: int
    more_entries: int


def standing_advances(viewer: Viewer) -> QuerySet[Advance]:
    return viewer.campaign.advances.filter(voided=False).order_by("-pk")


def visits_of(viewer: Viewer) -> QuerySet[Visit]:
    return Visit.objects.filter(member__campaign=viewer.campaign, member__user=viewer.user)


def last_visit(viewer: Viewer) -> Visit | None:
    return visits_of(viewer).filter(ends_at__lte=timezone.now()).order_by("ends_at", "pk").last()


def news_for(viewer: Viewer) -> News | None:
    """A player's own deeds are no news to them, and the dispatches tell what an advance did."""
    if not viewer.faction_ids:
        return None
    visit = last_visit(viewer) or Visit()
    advances = standing_advances(viewer).filter(pk__gt=visit.advance_id or 0)
    entries = (
        visible_chronicle(viewer)
        .filter(pk__gt=visit.entry_id or 0, advance=None)
        .exclude(author=viewer.user)
        .select_related("scout_report")
        .order_by("-pk")
    )
    news = News(
        advances=list(advances[:MOST_DISPATCHES]),
        entries=list(entries[:MOST_ENTRIES]),
        more_advances=advances[MOST_DISPATCHES:].count(),
        more_entries=entries[MOST_ENTRIES:].count(),
    )
    return news if news.advances or news.entries else None
