"""What the clock has done to each unit. A row is void when its entry or advance is."""

from django.db import models

from campaign.models import Advance, Faction, LedgerEntry
from units.models.units import Unit


class PayLine(models.Model):
    """One unit's share of a ledger entry for pay or arrears."""

    entry = models.ForeignKey(LedgerEntry, models.CASCADE, related_name="pay_lines")
    unit = models.ForeignKey(Unit, models.RESTRICT, related_name="pay_lines")
    # As it was then: a unit that has since changed hands may have a name that is a secret.
    unit_name = models.CharField(max_length=100)
    upkeep = models.PositiveBigIntegerField()  # Newly due for the month.
    paid = models.PositiveBigIntegerField()
    arrears = models.PositiveBigIntegerField()  # Still owed afterwards.

    class Meta:
        ordering = ["entry_id", "unit_id"]

    def __str__(self) -> str:
        return f"Pay of {self.unit_name}"

    @property
    def owed_before(self) -> int:
        return self.paid + self.arrears - self.upkeep


class UnitChange(models.Model):
    """The fields of a unit that an advance changed, with their values on either side of it."""

    advance = models.ForeignKey(Advance, models.CASCADE, related_name="unit_changes")
    unit = models.ForeignKey(Unit, models.CASCADE, related_name="changes")
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return f"Change to {self.unit}"


class PayPolicy(models.Model):
    """What a faction does when it cannot pay everyone, from an advance on. The newest holds."""

    class Method(models.TextChoices):
        OLDEST = "oldest", "Pay the oldest units first"
        CHEAPEST = "cheapest", "Pay the cheapest units first"
        DEAREST = "dearest", "Pay the dearest units first"
        NEEDIEST = "neediest", "Pay those nearest to deserting first"
        CHOSEN = "chosen", "Pay chosen units first"
        DEBT = "debt", "Pay everyone, and go into debt"
        ARREARS = "arrears", "Pay nobody, and let arrears run"

    advance = models.ForeignKey(Advance, models.CASCADE, related_name="pay_policies")
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="pay_policies")
    method = models.CharField(max_length=20, choices=Method)
    chosen = models.ManyToManyField(Unit, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "pay policies"
        constraints = [
            models.UniqueConstraint(fields=["advance", "faction"], name="pay_policy_is_unique"),
        ]

    def __str__(self) -> str:
        return self.get_method_display()
