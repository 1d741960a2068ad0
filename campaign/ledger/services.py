from django.db import transaction
from django.db.models import Sum

from campaign.models import Faction, LedgerEntry
from campaign.viewer import Viewer


def balance(faction: Faction) -> int:
    total: int = faction.ledger.aggregate(total=Sum("amount", default=0))["total"]
    return total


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
