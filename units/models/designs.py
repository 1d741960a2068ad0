from django.db import models

from campaign.models import Campaign
from rules.sheets import Part


class CustomPart(models.Model):
    """One of the GM's own races, mounts, abilities or the like."""

    LONGEST_NAME = 80

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="parts")
    kind = models.CharField(max_length=20)
    # What designs call it. Unlike the name it never changes, and unlike the id it can be exported.
    key = models.CharField(max_length=100)
    name = models.CharField(max_length=LONGEST_NAME)
    answers = models.JSONField()

    class Meta:
        ordering = ["kind", "name"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="part_key_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name

    def as_part(self) -> Part:
        return Part(self.key, self.kind, self.name, self.answers)


class Design(models.Model):
    LONGEST_NAME = 80

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="designs")
    name = models.CharField(max_length=LONGEST_NAME)
    answers = models.JSONField()
    open_to_players = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name
