from django.db.models import Q, QuerySet, Sum

from campaign.colours import PALETTE
from campaign.models import Campaign, Faction
from campaign.viewer import Viewer
from campaign.visibility import known_factions


def next_colour(campaign: Campaign) -> str:
    """The first of the palette's least used colours."""
    used = list(campaign.factions.values_list("colour", flat=True))
    return min(PALETTE, key=used.count)


def factions_with_treasuries(viewer: Viewer) -> QuerySet[Faction]:
    treasury = Sum("ledger__amount", filter=Q(ledger__voided=False), default=0)
    return known_factions(viewer).annotate(treasury=treasury).order_by("pk")
