import msgspec
from django.db import models
from django.urls import reverse

from campaign.models import Campaign
from rules.board import Board, Map


class SavedMap(models.Model):
    """A map of the GM's own. A battle takes a copy, so the map can change or go."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="maps")
    name = models.CharField(max_length=100)
    description = models.CharField(max_length=200, blank=True)
    drawing = models.TextField()  # A `Board`, as JSON.

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("map-edit", args=[self.campaign_id, self.pk])

    @property
    def board(self) -> Board:
        return msgspec.json.decode(self.drawing, type=Board)

    def as_map(self) -> Map:
        return Map(f"saved-{self.pk}", self.name, self.description, self.board)
