from django.db import models

from campaign.models import Advance, Faction


class RegimentWage(models.Model):
    """What a faction paid one regiment on each pay day of an advance.

    Time alone changes no regiment's strength, so one row serves all those days. It copies the
    names, since the regiment may later be renamed, change hands or go with its world.
    """

    advance = models.ForeignKey(Advance, models.CASCADE, related_name="regiment_wages")
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="regiment_wages")
    state_name = models.CharField(max_length=80)
    regiment_name = models.CharField(max_length=100)
    amount = models.PositiveBigIntegerField()
    working = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Pay of {self.regiment_name}"
