"""Where armies stand, and how they and regiments march. Places and lengths are in map pixels."""

import re

from django.db import models
from django.db.models import Q

from campaign.models import Advance
from military.models.armies import Army
from military.models.regiments import Regiment
from military.models.worlds import World
from rules.azgaar.marches import Route

FORCE_KEY = re.compile(r"([ra])([0-9]{1,9})")


def force_key(regiment_id: int | None, army_id: int | None) -> str:
    """How addresses and forms name a force: r12 for a regiment, a3 for an army."""
    return f"r{regiment_id}" if regiment_id else f"a{army_id}"


def key_of(force: Regiment | Army) -> str:
    return force_key(force.pk, None) if isinstance(force, Regiment) else force_key(None, force.pk)


def _one_of(regiment: str, army: str, name: str) -> models.CheckConstraint:
    no_regiment, no_army = (Q(**{f"{field}__isnull": True}) for field in (regiment, army))
    either = (no_regiment & ~no_army) | (no_army & ~no_regiment)
    return models.CheckConstraint(condition=either, name=name)


class Camp(models.Model):
    army = models.OneToOneField(Army, models.CASCADE, related_name="camp")
    x = models.FloatField()
    y = models.FloatField()

    def __str__(self) -> str:
        return f"Camp of {self.army}"


class March(models.Model):
    class Status(models.TextChoices):
        MARCHING = "marching", "Marching"
        ARRIVED = "arrived", "Arrived"
        HALTED = "halted", "Halted"

    world = models.ForeignKey(World, models.CASCADE, related_name="marches")
    regiment = models.ForeignKey(
        Regiment, models.CASCADE, null=True, blank=True, related_name="marches"
    )
    army = models.ForeignKey(Army, models.CASCADE, null=True, blank=True, related_name="marches")
    day = models.IntegerField()  # When it was ordered.
    points = models.JSONField()  # Each is [x, y]. The first is where it set out from.
    destination = models.TextField()
    # In the world's unit of distance, a day. None follows the world's speed.
    speed = models.FloatField(null=True, blank=True)
    covered = models.FloatField(default=0)
    status = models.CharField(max_length=20, choices=Status, default=Status.MARCHING)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "marches"
        constraints = [
            _one_of("regiment", "army", "march_has_one_force"),
            models.UniqueConstraint(
                fields=["regiment"], condition=Q(status="marching"), name="regiment_has_one_march"
            ),
            models.UniqueConstraint(
                fields=["army"], condition=Q(status="marching"), name="army_has_one_march"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.regiment or self.army} to {self.destination}"

    @property
    def key(self) -> str:
        return force_key(self.regiment_id, self.army_id)

    @property
    def route(self) -> Route:
        return Route(self.points)


class Stage(models.Model):
    """The part of a march that one advance covered, kept for its undo."""

    advance = models.ForeignKey(Advance, models.CASCADE, related_name="stages")
    march = models.ForeignKey(March, models.CASCADE, related_name="stages")
    start = models.FloatField()
    end = models.FloatField()

    def __str__(self) -> str:
        return f"Stage of {self.march}"


class Meeting(models.Model):
    """A marching force ran into a foe, which ended an advance."""

    class Outcome(models.TextChoices):
        OPEN = "open", "Open"
        PASSED = "passed", "Passed"
        FOUGHT = "fought", "Fought"

    world = models.ForeignKey(World, models.CASCADE, related_name="meetings")
    advance = models.ForeignKey(Advance, models.CASCADE, related_name="meetings")
    regiment = models.ForeignKey(Regiment, models.CASCADE, null=True, blank=True, related_name="+")
    army = models.ForeignKey(Army, models.CASCADE, null=True, blank=True, related_name="+")
    foe_regiment = models.ForeignKey(
        Regiment, models.CASCADE, null=True, blank=True, related_name="+"
    )
    foe_army = models.ForeignKey(Army, models.CASCADE, null=True, blank=True, related_name="+")
    day = models.IntegerField()
    outcome = models.CharField(max_length=20, choices=Outcome, default=Outcome.OPEN)
    # Two that did not fight cannot meet again until they have drawn apart.
    parted_day = models.IntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            _one_of("regiment", "army", "meeting_has_one_marcher"),
            _one_of("foe_regiment", "foe_army", "meeting_has_one_foe"),
        ]

    def __str__(self) -> str:
        return f"{self.regiment or self.army} meets {self.foe_regiment or self.foe_army}"

    @property
    def key(self) -> str:
        return force_key(self.regiment_id, self.army_id)

    @property
    def foe_key(self) -> str:
        return force_key(self.foe_regiment_id, self.foe_army_id)
