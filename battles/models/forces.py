"""Who is in a battle, under the numbers that its state knows them by.

In a practice battle nothing here points at the campaign.
"""

import secrets
from functools import cached_property

import msgspec
from django.db import models

from battles.models.battles import Battle
from campaign.models import Faction
from military.models import Army, Character
from rules.engine.play import Temperament
from rules.sheets import Sheet
from units.models import Unit


class Force(models.Model):
    class Control(models.TextChoices):
        GM = "gm", "The GM"
        PLAYERS = "players", "Its players"
        BOT = "bot", "The bot"

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="forces")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=80)
    side = models.PositiveSmallIntegerField()
    faction = models.ForeignKey(Faction, models.RESTRICT, null=True, related_name="+")
    army = models.ForeignKey(Army, models.RESTRICT, null=True, related_name="+")
    control = models.CharField(max_length=10, choices=Control, default=Control.GM)
    temperament = models.CharField(
        max_length=10,
        choices=[(each.value, each.capitalize()) for each in Temperament],
        default=Temperament.BALANCED.value,
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["battle", "number"], name="force_number_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name


class Combatant(models.Model):
    battle = models.ForeignKey(Battle, models.CASCADE, related_name="combatants")
    number = models.PositiveIntegerField()
    unit = models.ForeignKey(Unit, models.RESTRICT, null=True, related_name="engagements")
    sheet_data = models.JSONField()  # As it came to the battle, for the price of losing it.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["battle", "number"], name="combatant_number_is_unique"),
        ]

    def __str__(self) -> str:
        return f"Combatant {self.number}"

    @cached_property
    def sheet(self) -> Sheet:
        return msgspec.convert(self.sheet_data, Sheet)

    @staticmethod
    def late_number() -> int:
        """A number for a reserve or a reinforcement. Counting on would betray how many wait."""
        return 10_000 + secrets.randbelow(999_000_000)


class Officer(models.Model):
    battle = models.ForeignKey(Battle, models.CASCADE, related_name="officers")
    number = models.PositiveIntegerField()
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.character)
