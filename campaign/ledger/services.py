from django.db import transaction
from django.utils.text import Truncator

from campaign.chronicle.services import chronicle_write
from campaign.ledger.selectors import balances
from campaign.models import Faction, LedgerEntry
from campaign.viewer import Viewer
from rules.refusal import Refusal


def balance(faction: Faction) -> int:
    return balances([faction])[faction.pk]


@transaction.atomic
def ledger_post(
    *, actor: Viewer, faction: Faction, kind: LedgerEntry.Kind, amount: int, memo: str
) -> LedgerEntry:
    actor.campaign.lock()
    return LedgerEntry.objects.create(
        faction=faction,
        day=actor.campaign.today,
        kind=kind,
        amount=amount,
        memo=memo,
        author=actor.user,
    )


@transaction.atomic
def ledger_reverse(*, actor: Viewer, entry: LedgerEntry) -> LedgerEntry:
    """Cancel an entry with an equal and opposite one, dated today."""
    actor.campaign.lock()
    entry.refresh_from_db()
    if entry.voided or LedgerEntry.objects.filter(reverses=entry).exists():
        raise Refusal(f"“{entry}” has already been cancelled.")
    return LedgerEntry.objects.create(
        faction_id=entry.faction_id,
        day=actor.campaign.today,
        kind=LedgerEntry.Kind.REVERSAL,
        amount=-entry.amount,
        memo=Truncator(f"Reversed: {entry.memo}").chars(LedgerEntry.LONGEST_MEMO),
        author=actor.user,
        reverses=entry,
    )


@transaction.atomic
def ledger_adjust(*, actor: Viewer, faction: Faction, amount: int, memo: str) -> LedgerEntry:
    """Post one of the GM's own entries. It may overdraw the treasury."""
    actor.campaign.lock()
    faction.refresh_from_db()
    if not faction.keeps_books:
        raise Refusal(f"{faction} keeps no books, so it has no treasury.")
    if not amount:
        raise Refusal("Give an amount other than 0.")
    verb = "received" if amount > 0 else "paid out"
    text = f"{faction} {verb} {actor.campaign.money(abs(amount))}: {memo}"
    chronicle_write(actor=actor, text=text, known_to=faction)
    return ledger_post(
        actor=actor, faction=faction, kind=LedgerEntry.Kind.MANUAL, amount=amount, memo=memo
    )
