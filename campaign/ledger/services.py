from django.db import transaction
from django.utils.text import Truncator

from campaign.chronicle.services import chronicle_write
from campaign.ledger.selectors import balance, halves
from campaign.models import Faction, LedgerEntry, Transfer
from campaign.viewer import Viewer
from rules.refusal import Refusal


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
def ledger_reverse_by_hand(*, actor: Viewer, entry: LedgerEntry, reason: str = "") -> None:
    """The GM's own reversal, which takes both halves of a transfer and is chronicled."""
    campaign = actor.campaign
    campaign.lock()
    reversals = []
    for half in halves(entry):
        if not half.amount:
            raise Refusal(f"“{half}” moved no money, so there is nothing to reverse.")
        reversals.append(ledger_reverse(actor=actor, entry=half))
        verb = "gave back" if half.amount > 0 else "got back"
        text = (
            f"“{half}” of {campaign.calendar.format(half.day)} was reversed. "
            f"{half.faction} {verb} {campaign.money(abs(half.amount))}."
        )
        chronicle_write(actor=actor, text=text, known_to=half.faction, reason=reason)
    if len(reversals) > 1:
        Transfer.objects.create(sent=reversals[1], received=reversals[0])


@transaction.atomic
def ledger_transfer(
    *, actor: Viewer, source: Faction, target: Faction, amount: int, memo: str
) -> None:
    """Move money today. Only the GM may overdraw. A faction with no books gets no entry."""
    campaign = actor.campaign
    campaign.lock()
    source.refresh_from_db()
    target.refresh_from_db()
    check_payment(actor, source, target, amount)
    if not actor.is_gm:
        if not (actor.knows(source.pk) and source.keeps_books):
            raise Refusal("You can send money only from your own treasuries.")
        if amount > (held := balance(source)):
            raise Refusal(f"{source} has only {campaign.money(held)}.")
    why = f": {memo}" if memo else ""
    text = f"{source} sent {campaign.money(amount)} to {target}{why or '.'}"
    entries = []
    for faction, signed, label in (
        (source, -amount, f"To {target}"),
        (target, amount, f"From {source}"),
    ):
        chronicle_write(actor=actor, text=text, known_to=faction)
        if faction.keeps_books:
            entries.append(
                ledger_post(
                    actor=actor,
                    faction=faction,
                    kind=LedgerEntry.Kind.TRANSFER,
                    amount=signed,
                    memo=Truncator(label + why).chars(LedgerEntry.LONGEST_MEMO),
                )
            )
    if len(entries) > 1:
        Transfer.objects.create(sent=entries[0], received=entries[1])


def check_payment(
    actor: Viewer, source: Faction | None, target: Faction | None, amount: int
) -> None:
    """Either end may be None, for someone who is no faction."""
    parties = [faction for faction in (source, target) if faction]
    if not parties:
        raise Refusal("Choose a faction to pay it, to receive it, or both.")
    if any(faction.campaign_id != actor.campaign.pk for faction in parties):
        raise Refusal("That faction is not in this campaign.")
    if source == target:
        raise Refusal(f"{source} cannot pay itself.")
    if not any(faction.keeps_books for faction in parties):
        raise Refusal(f"{parties[0]} keeps no books, so no money would move.")
    if amount <= 0:
        raise Refusal("Give an amount above 0.")


@transaction.atomic
def ledger_post_by_hand(*, actor: Viewer, faction: Faction, amount: int, memo: str) -> LedgerEntry:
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
