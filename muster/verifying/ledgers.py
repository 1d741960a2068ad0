"""A balance is the sum of its ledger, so each entry is checked against what lies behind it."""

from collections.abc import Iterator

from django.db.models import F, Sum

from campaign.models import Campaign, LedgerEntry, Transfer
from military.models.regiment_pay import RegimentWage


def ledger_faults(campaign: Campaign) -> Iterator[str]:
    entries = LedgerEntry.objects.filter(faction__campaign=campaign, voided=False)

    def differs(entry: LedgerEntry, source: str, amount: int) -> str:
        place = f"“{entry}” in the ledger of {entry.faction}"
        return f"{place} is {campaign.money(entry.amount)}, but {source} {campaign.money(amount)}."

    itemised = entries.filter(kind__in=LedgerEntry.ITEMISED)
    for pay in itemised.annotate(paid=Sum("pay_lines__paid", default=0)):
        if pay.amount != -pay.paid:
            yield differs(pay, "its pay lines come to", -pay.paid)

    wages = RegimentWage.objects.filter(faction__campaign=campaign).order_by()
    bills = wages.values_list("advance", "faction").annotate(Sum("amount"))
    billed = {(advance, faction): amount for advance, faction, amount in bills}
    for entry in entries.filter(kind=LedgerEntry.Kind.REGIMENTS):
        if entry.amount != (due := -billed.get((entry.advance_id, entry.faction_id), 0)):
            yield differs(entry, "its regiments' wages come to", due)

    for entry in entries.filter(reverses__isnull=False).select_related("reverses"):
        if entry.reverses and entry.amount != -entry.reverses.amount:
            yield differs(entry, "it reverses", entry.reverses.amount)

    for transfer in Transfer.objects.filter(sent__in=entries).exclude(
        received__amount=-F("sent__amount")
    ):
        yield differs(transfer.sent, "its other half is", transfer.received.amount)
