"""What has happened in a campaign. These rows are added to, never edited or deleted."""

from django.db import models

from campaign.models.accounts import User
from campaign.models.campaigns import Campaign, Faction


class Advance(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="advances")
    from_day = models.IntegerField()
    to_day = models.IntegerField()
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Day {self.from_day} to {self.to_day}"


class LedgerEntry(models.Model):
    class Kind(models.TextChoices):
        OPENING = "opening", "Opening balance"
        INCOME = "income", "Income"
        LEVY = "levy", "Levy"
        PAY = "pay", "Pay"
        LOOT = "loot", "Loot"
        MANUAL = "manual", "GM's entry"

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="ledger")
    day = models.IntegerField()
    kind = models.CharField(max_length=20, choices=Kind)
    amount = models.BigIntegerField()
    memo = models.CharField(max_length=300)
    author = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    advance = models.ForeignKey(Advance, models.CASCADE, null=True, blank=True)

    class Meta:
        ordering = ["day", "pk"]
        verbose_name_plural = "ledger entries"

    def __str__(self) -> str:
        return self.memo


class ChronicleEntry(models.Model):
    class Audience(models.TextChoices):
        EVERYONE = "everyone", "Everyone"
        FACTION = "faction", "One faction"
        GM = "gm", "Only the GM"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="chronicle")
    day = models.IntegerField()
    text = models.TextField()
    audience = models.CharField(max_length=10, choices=Audience)
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    advance = models.ForeignKey(Advance, models.CASCADE, null=True, blank=True)

    class Meta:
        ordering = ["-day", "-pk"]
        verbose_name_plural = "chronicle entries"

    def __str__(self) -> str:
        return self.text
