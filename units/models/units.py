from functools import cached_property
from typing import Any

import msgspec
from django.db import models
from django.urls import reverse

from campaign.models import Faction
from rules.sheets import Sheet
from units.models.designs import Design


class Unit(models.Model):
    class Status(models.TextChoices):
        TRAINING = "training", "Training"
        READY = "ready", "Ready"
        BROKEN = "broken", "Broken"
        UNCONTROLLED = "uncontrolled", "Uncontrolled"
        SURRENDERED = "surrendered", "Surrendered"
        DESTROYED = "destroyed", "Destroyed"
        DISBANDED = "disbanded", "Disbanded"

    LONGEST_NAME = 100
    SERVING = (Status.TRAINING, Status.READY)
    ADRIFT = (Status.BROKEN, Status.UNCONTROLLED)  # Waiting for the GM to pick a fate.
    RETIRED = (Status.SURRENDERED, Status.DESTROYED, Status.DISBANDED)

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="units")
    design = models.ForeignKey(Design, models.RESTRICT, related_name="units")
    name = models.CharField(max_length=LONGEST_NAME)
    # Copied from the design when recruited, so that later edits leave the unit alone.
    answers = models.JSONField()
    sheet_data = models.JSONField()
    status = models.CharField(max_length=20, choices=Status)
    training_day = models.IntegerField()  # When its latest training began.
    ready_day = models.IntegerField()
    # Upkeep is due for each month that begins on or after this day.
    payroll_day = models.IntegerField()
    wounds = models.PositiveIntegerField(default=0)
    # Its damage part by part, where the system tracks that. `wounds` is then the sum of it.
    condition = models.JSONField(default=dict, blank=True)
    repair_day = models.IntegerField(null=True, blank=True)  # When the repair in hand ends.
    arrears = models.PositiveBigIntegerField(default=0)
    missed_pay_days = models.PositiveIntegerField(default=0)
    in_battle = models.BooleanField(default=False)
    # While this is set its training stands still, and its ready day is the one it had then.
    paused_day = models.IntegerField(null=True, blank=True)
    # When its costs were last changed from that day on. A correction reaches no further back.
    refit_day = models.IntegerField(null=True, blank=True)
    # When it last left a battle, which replacements are timed from. Else, when its training began.
    rest_day = models.IntegerField(null=True, blank=True)
    takes_replacements = models.BooleanField(default=True)
    # Where broken units regroup by themselves, it still serves but cannot deploy before this.
    return_day = models.IntegerField(null=True, blank=True)
    revealed = models.BooleanField(default=False)  # To every member, and not only its faction.
    public_note = models.TextField(blank=True, default="")
    gm_note = models.TextField(blank=True, default="")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("unit-detail", args=[self.faction.campaign_id, self.pk])

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        vars(self).pop("sheet", None)

    @property
    def is_serving(self) -> bool:
        return self.status in self.SERVING

    @property
    def is_adrift(self) -> bool:
        return self.status in self.ADRIFT

    @property
    def is_retired(self) -> bool:
        return self.status in self.RETIRED

    @property
    def is_paused(self) -> bool:
        return self.status == self.Status.TRAINING and self.paused_day is not None

    def is_away(self, today: int) -> bool:
        """Whether it broke, and has yet to regroup."""
        return self.return_day is not None and self.return_day > today and self.is_serving

    @cached_property
    def sheet(self) -> Sheet:
        return msgspec.convert(self.sheet_data, Sheet)

    @property
    def strength(self) -> int:
        return max(self.sheet.toughness - self.wounds, 0)

    def wounds_under(self, sheet: Sheet) -> int:
        """New figures neither finish a unit off nor raise one that has fallen."""
        if self.strength:
            return min(self.wounds, sheet.toughness - 1)
        return sheet.toughness + self.wounds - self.sheet.toughness

    def retire(self, today: int) -> None:
        """Disband it. Any training stands still, in case the GM restores it."""
        if self.status == self.Status.TRAINING and self.paused_day is None:
            self.paused_day = today
        self.status = self.Status.DISBANDED


class Numbering(models.Model):
    """The last number that a faction gave to a kind of unit.

    It outlasts a unit that is renamed or changes hands, so there is never a second "3rd Pikes".
    """

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="+")
    kind = models.TextField()  # A design's name, casefolded.
    last = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["faction", "kind"], name="numbering_is_unique"),
        ]

    def __str__(self) -> str:
        return f"{self.kind}: {self.last}"
