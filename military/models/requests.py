from django.db import models

from campaign.models import Faction, User
from military.models.armies import Army
from military.models.regiments import Regiment
from units.models import Design, Unit


class Request(models.Model):
    """Something that a player asks the GM's leave to do."""

    class Kind(models.TextChoices):
        RECRUIT = "recruit", "Recruit"
        MOVE = "move", "Move units"
        FORM_ARMY = "form-army", "Form an army"
        DISBAND = "disband", "Disband"
        TRANSFER = "transfer", "Send money"
        MARCH = "march", "March"
        REPAIR = "repair", "Repair"

    class Status(models.TextChoices):
        PENDING = "pending", "Pending"
        APPROVED = "approved", "Approved"
        DECLINED = "declined", "Declined"
        WITHDRAWN = "withdrawn", "Withdrawn"

    LONGEST_NOTE = 300

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="requests")
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    day = models.IntegerField()
    kind = models.CharField(max_length=20, choices=Kind)
    # Worded when asked: a unit that has since changed hands may have a name that is a secret.
    wording = models.TextField()
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)

    # Each kind fills in those that it needs.
    design = models.ForeignKey(Design, models.CASCADE, null=True, blank=True, related_name="+")
    count = models.PositiveIntegerField(default=0)
    name = models.CharField(max_length=100, blank=True)  # Of the new unit or army.
    units = models.ManyToManyField(Unit, blank=True, related_name="requests")
    army = models.ForeignKey(Army, models.CASCADE, null=True, blank=True, related_name="+")
    recipient = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, related_name="+")
    regiment = models.ForeignKey(Regiment, models.CASCADE, null=True, blank=True, related_name="+")
    waypoints = models.JSONField(default=list, blank=True)  # Each is [x, y]. None at all is a halt.
    jobs = models.JSONField(default=list, blank=True)  # The repairs wanted. None at all is all.
    cost = models.PositiveBigIntegerField(default=0)  # The levy as quoted, or the sum to send.
    upkeep = models.PositiveBigIntegerField(default=0)  # What it adds or saves a month.

    status = models.CharField(max_length=20, choices=Status, default=Status.PENDING)
    answer = models.CharField(max_length=LONGEST_NOTE, blank=True)
    closed_by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    closed_day = models.IntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.faction} asks to {self.wording}."
