"""A unit's past: what its service record tells, and what a correction works from."""

from django.db import models

from campaign.models import ChronicleEntry, Faction, LedgerEntry
from units.models.units import Unit


class Deed(models.Model):
    """One unit's part in a chronicle entry, whose readers it shares. It is void if that is."""

    unit = models.ForeignKey(Unit, models.CASCADE, related_name="deeds")
    entry = models.ForeignKey(ChronicleEntry, models.CASCADE, related_name="deeds")
    text = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text


class Honour(models.Model):
    unit = models.ForeignKey(Unit, models.CASCADE, related_name="honours")
    day = models.IntegerField()
    title = models.CharField(max_length=100)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title


class Course(models.Model):
    """A unit's recruitment or re-forming, and its training. It is void if its entry is."""

    unit = models.ForeignKey(Unit, models.CASCADE, related_name="courses")
    entry = models.ForeignKey(ChronicleEntry, models.CASCADE, related_name="courses")
    # Who raised it, and under what name: it may since have changed hands.
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="+")
    unit_name = models.CharField(max_length=100)
    reforming = models.BooleanField(default=False)
    day = models.IntegerField()
    ready_day = models.IntegerField()
    timed = models.BooleanField()  # Whether the rules set its length, and not the GM.
    charged = models.BooleanField()  # Whether the levy was due, and not waived.
    levy = models.PositiveBigIntegerField()  # As first charged.
    payment = models.ForeignKey(LedgerEntry, models.RESTRICT, null=True, related_name="+")
    # What came back, while it stands cancelled.
    refund = models.ForeignKey(LedgerEntry, models.RESTRICT, null=True, related_name="+")
    refitted = models.BooleanField(default=False)  # It bought figures that were later replaced.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Training of {self.unit_name}"


class Adjustment(models.Model):
    """What a correction added to one levy, or to one month's upkeep."""

    class Way(models.TextChoices):
        TREASURY = "treasury", "Treasury"
        ARREARS = "arrears", "Arrears"
        WRITTEN_OFF = "written_off", "Written off"

    unit = models.ForeignKey(Unit, models.CASCADE, related_name="adjustments")
    faction = models.ForeignKey(Faction, models.CASCADE, related_name="+")
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="+")  # For a levy.
    day = models.IntegerField()  # Of the levy or the pay.
    amount = models.BigIntegerField()
    way = models.CharField(max_length=20, choices=Way)
    payment = models.ForeignKey(LedgerEntry, models.RESTRICT, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Adjustment for {self.unit}"
