from django.db import models
from django.urls import reverse

from campaign.models import ChronicleEntry, Faction


class ScoutReport(models.Model):
    """What a faction was told of a foreign army. It keeps no link to the army, or to the truth."""

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="scout_reports")
    day = models.IntegerField()  # When the army was seen.
    rough = models.BooleanField()
    army_name = models.CharField(max_length=80)
    banner = models.CharField(max_length=80, blank=True)  # Whose army it seemed to be.
    commander = models.CharField(max_length=80, blank=True)
    lines = models.JSONField()  # Each has the texts "troops", "number" and "condition".
    remarks = models.TextField(blank=True)
    announcement = models.OneToOneField(
        ChronicleEntry, models.RESTRICT, related_name="scout_report"
    )
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["-day", "-pk"]

    def __str__(self) -> str:
        return self.army_name

    def get_absolute_url(self) -> str:
        return reverse("scout-report-detail", args=[self.faction.campaign_id, self.pk])
