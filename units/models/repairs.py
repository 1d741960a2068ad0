from django.db import models

from campaign.models import Advance, LedgerEntry
from units.models.units import Unit


class Repair(models.Model):
    """Work ordered on one unit. It is paid for at the start, and takes effect at the end."""

    class Status(models.TextChoices):
        IN_HAND = "in_hand", "In hand"
        DONE = "done", "Done"
        CANCELLED = "cancelled", "Cancelled"

    unit = models.ForeignKey(Unit, models.CASCADE, related_name="repairs")
    jobs = models.JSONField()  # The keys that its rule system gave them.
    summary = models.TextField()
    day = models.IntegerField()
    payment = models.ForeignKey(LedgerEntry, models.RESTRICT, null=True, related_name="+")
    status = models.CharField(max_length=20, choices=Status, default=Status.IN_HAND)
    # The advance that finished it, and what undoing that needs.
    advance = models.ForeignKey(Advance, models.CASCADE, null=True, related_name="repairs")
    ready_day = models.IntegerField()
    before = models.JSONField(default=dict, blank=True)
    after = models.JSONField(default=dict, blank=True)
    old_crew = models.JSONField(default=dict, blank=True)  # If it hired a new one.

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["unit"], condition=models.Q(status="in_hand"), name="one_repair_at_a_time"
            ),
        ]

    def __str__(self) -> str:
        return f"Repair of {self.unit}"
