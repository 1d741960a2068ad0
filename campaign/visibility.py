"""What of a campaign's books and history each viewer may see."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.http import Http404

from campaign.models import ChronicleEntry, Faction, LedgerEntry, RecurringPayment, ScheduledEvent
from campaign.viewer import Viewer


def known_factions(viewer: Viewer) -> QuerySet[Faction]:
    """The factions whose treasuries and rosters are open to the viewer."""
    factions = viewer.campaign.factions.all()
    return factions if viewer.is_gm else factions.filter(pk__in=viewer.faction_ids)


def chosen_faction(factions: Sequence[Faction], asked: str | None) -> Faction | None:
    """The one that `?faction=` names, or else the first, preferring those that keep books."""
    if not asked:
        return max(factions, key=lambda faction: faction.keeps_books, default=None)
    for faction in factions:
        if str(faction.pk) == asked:
            return faction
    raise Http404


def visible_ledger(viewer: Viewer) -> QuerySet[LedgerEntry]:
    return LedgerEntry.objects.filter(viewer.known(), voided=False)


def visible_recurring(viewer: Viewer) -> QuerySet[RecurringPayment]:
    payments = viewer.campaign.recurring_payments.select_related("source", "target")
    return (
        payments
        if viewer.is_gm
        else payments.filter(viewer.known("source") | viewer.known("target"))
    )


def visible_events(viewer: Viewer) -> QuerySet[ScheduledEvent]:
    events = viewer.campaign.events.select_related("faction")
    if viewer.is_gm:
        return events
    return events.filter(Q(audience=ChronicleEntry.Audience.EVERYONE) | viewer.known())


def visible_chronicle(viewer: Viewer) -> QuerySet[ChronicleEntry]:
    entries = viewer.campaign.chronicle.filter(voided=False)
    if viewer.is_gm:
        return entries
    audience = ChronicleEntry.Audience
    return entries.filter(
        Q(audience=audience.EVERYONE) | Q(viewer.known(), audience=audience.FACTION)
    )
