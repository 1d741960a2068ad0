from django.db import models

from campaign.models.history import Advance, ChronicleEntry
from campaign.models.members import Member


class Visit(models.Model):
    """How far a player had read. What they saw stays new until the visit ends."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="visits")
    ends_at = models.DateTimeField()
    entry = models.ForeignKey(ChronicleEntry, models.CASCADE, null=True, related_name="+")
    advance = models.ForeignKey(Advance, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Visit by {self.member}"
