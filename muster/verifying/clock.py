"""The advances lead from the first day to today, and what they wrote stands or falls with them."""

from collections.abc import Iterator

from django.db.models import F

from campaign.models import Campaign, LedgerEntry


def clock_faults(campaign: Campaign) -> Iterator[str]:
    date, reached = campaign.calendar.format, campaign.start_day
    for advance in campaign.advances.filter(voided=False):
        if advance.from_day != reached:
            yield f"An advance starts on {date(advance.from_day)}, not on {date(reached)}."
        reached = advance.to_day
    if reached != campaign.today:
        yield f"Today is {date(campaign.today)}, but the advances lead to {date(reached)}."

    ledger = LedgerEntry.objects.filter(faction__campaign=campaign)
    for entry in ledger.filter(voided=False, day__gt=campaign.today):
        yield f"“{entry}” in the ledger of {entry.faction} is dated after today."
    for book, entries in (("ledger", ledger), ("chronicle", campaign.chronicle.all())):
        for each in entries.filter(advance__isnull=False).exclude(voided=F("advance__voided")):
            how = "is void, but its advance stands" if each.voided else "outlived an undone advance"
            yield f"“{each}” in the {book} {how}."
