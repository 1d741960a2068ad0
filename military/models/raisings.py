from django.db import models

from military.models.regiments import Regiment
from military.models.worlds import World


class Raising(models.Model):
    """One raising of some states' armies, with all that it takes to undo it."""

    world = models.ForeignKey(World, models.CASCADE, related_name="raisings")
    day = models.IntegerField()
    title = models.CharField(max_length=120)  # Such as "the army of Aldmark".
    alerts = models.JSONField()  # Each raised state's alert before and after, by its number.
    undone = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title


class Levy(models.Model):
    """A regiment that a raising made or replaced."""

    raising = models.ForeignKey(Raising, models.CASCADE, related_name="levies")
    regiment = models.ForeignKey(Regiment, models.CASCADE, related_name="+")
    replaced = models.BooleanField(default=False)
    # What a new regiment began as, by which an undo can tell what has happened to it since.
    troops = models.JSONField(default=dict, blank=True)
    particulars = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "levies"

    def __str__(self) -> str:
        return f"{self.regiment} in {self.raising}"
