"""What of a campaign's books and history each viewer may see."""

from django.db.models import Q, QuerySet

from campaign.models import ChronicleEntry, Faction, LedgerEntry
from campaign.viewer import Viewer


def known_factions(viewer: Viewer) -> QuerySet[Faction]:
    """The factions whose treasuries and rosters are open to the viewer."""
    factions = viewer.campaign.factions.all()
    return factions if viewer.is_gm else factions.filter(pk__in=viewer.faction_ids)


def visible_ledger(viewer: Viewer) -> QuerySet[LedgerEntry]:
    return LedgerEntry.objects.filter(viewer.known())


def visible_chronicle(viewer: Viewer) -> QuerySet[ChronicleEntry]:
    entries = viewer.campaign.chronicle.all()
    if viewer.is_gm:
        return entries
    audience = ChronicleEntry.Audience
    return entries.filter(
        Q(audience=audience.EVERYONE) | Q(viewer.known(), audience=audience.FACTION)
    )
