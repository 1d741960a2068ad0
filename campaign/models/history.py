"""What has happened in a campaign. These rows may be voided, but are never edited or deleted."""

from django.db import models

from campaign.models.accounts import User
from campaign.models.campaigns import Campaign, Faction


class Advance(models.Model):
    """One move of the clock. Every row that it writes names it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="advances")
    from_day = models.IntegerField()
    to_day = models.IntegerField()
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    voided = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "from_day"],
                condition=models.Q(voided=False),
                name="day_is_left_once",
            ),
        ]

    def __str__(self) -> str:
        return f"Day {self.from_day} to {self.to_day}"


class LedgerEntry(models.Model):
    class Kind(models.TextChoices):
        OPENING = "opening", "Opening balance"
        INCOME = "income", "Income"
        LEVY = "levy", "Recruiting"
        PAY = "pay", "Pay"
        ARREARS = "arrears", "Arrears"
        REGIMENTS = "regiments", "Regiments' pay"
        REPAIRS = "repairs", "Repairs"
        REPLACEMENTS = "replacements", "Replacements"
        LOOT = "loot", "Loot"
        RECURRING = "recurring", "Recurring"
        TRANSFER = "transfer", "Transfer"
        MANUAL = "manual", "GM's entry"
        TRAINING = "training", "Training"
        CORRECTION = "correction", "Correction"
        REVERSAL = "reversal", "Reversal"

    ITEMISED = (Kind.PAY, Kind.ARREARS)  # These have a line for each unit.
    WAGES = (*ITEMISED, Kind.REGIMENTS)
    LONGEST_MEMO = 300

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="ledger")
    day = models.IntegerField()
    kind = models.CharField(max_length=20, choices=Kind)
    amount = models.BigIntegerField()
    memo = models.CharField(max_length=LONGEST_MEMO)
    author = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    advance = models.ForeignKey(Advance, models.CASCADE, null=True, blank=True)
    voided = models.BooleanField(default=False)
    reverses = models.OneToOneField(
        "self", models.RESTRICT, null=True, blank=True, related_name="reversal"
    )

    class Meta:
        ordering = ["day", "pk"]
        verbose_name_plural = "ledger entries"
        constraints = [
            models.UniqueConstraint(
                fields=["faction", "day", "kind"],
                condition=models.Q(kind__in=["income", "pay", "regiments"], voided=False),
                name="pay_day_is_settled_once",
            ),
        ]

    def __str__(self) -> str:
        return self.memo

    @property
    def has_pay_lines(self) -> bool:
        return self.kind in self.ITEMISED


class ChronicleEntry(models.Model):
    class Audience(models.TextChoices):
        EVERYONE = "everyone", "Everyone"
        FACTION = "faction", "One faction"
        GM = "gm", "Only the GM"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="chronicle")
    day = models.IntegerField()
    text = models.TextField()
    reason = models.TextField(blank=True, default="")  # Why its author did it, in their words.
    audience = models.CharField(max_length=10, choices=Audience)
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")
    # The battle that it tells of. A number, since this app cannot point up at the battles.
    battle_number = models.PositiveIntegerField(null=True, blank=True)
    author = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    advance = models.ForeignKey(Advance, models.CASCADE, null=True, blank=True)
    voided = models.BooleanField(default=False)

    class Meta:
        ordering = ["-day", "-pk"]
        verbose_name_plural = "chronicle entries"
        indexes = [models.Index(fields=["campaign", "day"], name="chronicle_by_day")]

    def __str__(self) -> str:
        return self.text
