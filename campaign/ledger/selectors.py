from collections.abc import Iterable

from django.db.models import F, Q, QuerySet, Sum, Window

from campaign.models import Campaign, Faction, LedgerEntry, Transfer
from campaign.viewer import Viewer
from campaign.visibility import visible_ledger


def balances(factions: Iterable[Faction]) -> dict[int, int]:
    """Each faction's treasury, by its id."""
    empty = {faction.pk: 0 for faction in factions}
    entries = LedgerEntry.objects.filter(faction__in=empty, voided=False)
    return empty | dict(entries.values_list("faction").annotate(Sum("amount")).order_by())


def balance(faction: Faction) -> int:
    return balances([faction])[faction.pk]


def statement(viewer: Viewer, faction: Faction) -> QuerySet[LedgerEntry]:
    """A faction's ledger, newest first, with the `balance` that each entry left."""
    running = Window(Sum("amount"), order_by=[F("day"), F("pk")])
    entries = visible_ledger(viewer).filter(faction=faction).select_related("author", "reversal")
    return entries.annotate(balance=running).order_by("-day", "-pk")


def halves(entry: LedgerEntry) -> list[LedgerEntry]:
    """Both entries of a transfer, the payer's first, or else just this one."""
    pair = Transfer.objects.filter(Q(sent=entry) | Q(received=entry)).first()
    return [pair.sent, pair.received] if pair else [entry]


def cancelled_entries(campaign: Campaign) -> set[int]:
    """The ids of the entries that stand reversed. Reversing a reversal puts its entry back."""
    reversals = LedgerEntry.objects.filter(faction__campaign=campaign, voided=False)
    cancelled: set[int] = set()
    for pk, first in reversals.exclude(reverses=None).order_by("-pk").values_list("pk", "reverses"):
        if first and pk not in cancelled:
            cancelled.add(first)
    return cancelled


def last_word_on(entry: LedgerEntry) -> LedgerEntry:
    """The end of its chain of reversals, which is the only link that can be reversed."""
    while reversal := LedgerEntry.objects.filter(reverses=entry).first():
        entry = reversal
    return entry


def past_balances(viewer: Viewer, faction: Faction, since: int) -> dict[int, int]:
    """The treasury at the close of `since`, of today, and of each day between that changed it."""
    entries = visible_ledger(viewer).filter(faction=faction)
    closing, running = {since: 0}, 0
    for day, amount in entries.values_list("day").annotate(Sum("amount")).order_by("day"):
        running += amount
        closing[max(day, since)] = running
    return closing | {viewer.campaign.today: running}
