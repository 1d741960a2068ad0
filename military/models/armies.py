from django.db import models
from django.urls import reverse

from campaign.models import Faction
from units.models import Unit


class Army(models.Model):
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="armies")
    name = models.CharField(max_length=80)
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["faction_id", "name", "pk"]
        verbose_name_plural = "armies"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("army-detail", args=[self.faction.campaign_id, self.pk])

    def is_in_battle(self) -> bool:
        return self.postings.filter(unit__in_battle=True).exists()


class Posting(models.Model):
    """A unit's place in an army. It counts only while the unit is serving."""

    unit = models.OneToOneField(Unit, models.CASCADE, related_name="posting")
    army = models.ForeignKey(Army, models.CASCADE, related_name="postings")

    def __str__(self) -> str:
        return f"{self.unit} in {self.army}"


class Character(models.Model):
    """A commander, a successor or a player character."""

    army = models.ForeignKey(Army, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=80)
    rating = models.PositiveSmallIntegerField(default=1)
    level = models.PositiveSmallIntegerField(default=1)
    commands = models.BooleanField(default=False)
    hero = models.BooleanField(default=False)
    unit = models.OneToOneField(Unit, models.SET_NULL, null=True, blank=True, related_name="hero")
    fallen = models.BooleanField(default=False)

    class Meta:
        ordering = ["-commands", "-rating", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["army"], condition=models.Q(commands=True), name="army_has_one_commander"
            ),
        ]

    def __str__(self) -> str:
        return self.name
