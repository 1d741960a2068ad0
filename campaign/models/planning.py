"""What the GM has arranged for days to come, and the link between a transfer's two entries."""

from django.db import models

from campaign.models.campaigns import Campaign, Faction
from campaign.models.history import ChronicleEntry, LedgerEntry


class ScheduledEvent(models.Model):
    """It has happened once the clock has reached its day, so undoing an advance re-arms it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events")
    day = models.IntegerField()
    text = models.CharField(max_length=300)
    audience = models.CharField(max_length=10, choices=ChronicleEntry.Audience)
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["day", "pk"]

    def __str__(self) -> str:
        return self.text


class RecurringPayment(models.Model):
    """Money that moves on each pay day. With no source it is income; with no target, a cost."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="recurring_payments")
    source = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")
    target = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")
    amount = models.BigIntegerField()
    memo = models.CharField(max_length=200)
    first_day = models.IntegerField()
    last_day = models.IntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.memo

    def covers(self, day: int) -> bool:
        return self.first_day <= day and (self.last_day is None or day <= self.last_day)


class Transfer(models.Model):
    """Two ledger entries that stand or are reversed together."""

    sent = models.OneToOneField(LedgerEntry, models.CASCADE, related_name="+")
    received = models.OneToOneField(LedgerEntry, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.sent)
