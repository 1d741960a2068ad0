"""What a battle did to the campaign, kept so that it can be listed and reversed."""

from django.db import models

from battles.models.battles import Battle
from battles.models.forces import Combatant
from campaign.models import ChronicleEntry, Faction, LedgerEntry
from military.fates.services import Fate
from military.models import Army, Character
from rules.sheets import Sheet
from units.models import Unit


class Draft(models.Model):
    """Marks a combatant whose unit was raised from a design to reinforce the battle."""

    combatant = models.OneToOneField(Combatant, models.CASCADE, related_name="draft")

    def __str__(self) -> str:
        return f"Draft of {self.combatant}"


class Settlement(models.Model):
    """An aftermath that stands, with the rows that it added. Reversing it deletes this."""

    battle = models.OneToOneField(Battle, models.CASCADE, related_name="settlement")
    day = models.IntegerField()
    ledger = models.ManyToManyField(LedgerEntry, related_name="+")
    chronicle = models.ManyToManyField(ChronicleEntry, related_name="+")
    factions = models.ManyToManyField(Faction, related_name="+")
    armies = models.ManyToManyField(Army, related_name="+")

    def __str__(self) -> str:
        return f"Aftermath of {self.battle}"


class Homecoming(models.Model):
    """How one combatant came out of a battle, and its unit on either side of the aftermath."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="homecomings")
    combatant = models.OneToOneField(Combatant, models.CASCADE, related_name="homecoming")
    unit = models.ForeignKey(Unit, models.RESTRICT, related_name="homecomings")
    outcome = models.CharField(max_length=20, choices=Unit.Status)
    strength = models.IntegerField()  # As it left the field. Below 0 where wounds can exceed it.
    fate = models.CharField(max_length=20, choices=Fate, blank=True)

    before = models.JSONField()
    after = models.JSONField()
    faction_before = models.ForeignKey(Faction, models.RESTRICT, related_name="+")
    faction_after = models.ForeignKey(Faction, models.RESTRICT, related_name="+")
    army_before = models.ForeignKey(Army, models.RESTRICT, null=True, related_name="+")
    army_after = models.ForeignKey(Army, models.RESTRICT, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        # As it was then: a unit that has changed hands may have a name that is a secret.
        return str(self.before["name"])

    @property
    def sheet(self) -> Sheet:
        return self.combatant.sheet

    @property
    def wounds(self) -> int:
        return self.sheet.toughness - self.strength

    @property
    def outcome_label(self) -> str:
        return "Survived" if self.outcome == Unit.Status.READY else self.get_outcome_display()

    @property
    def changed(self) -> list[str]:
        """The unit's fields that the aftermath changed."""
        return [field for field, value in self.before.items() if value != self.after[field]]


class CharacterChange(models.Model):
    """A character who fell, took command or was parted from a unit in an aftermath."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="character_changes")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=80)
    fell = models.BooleanField()
    commanded_before = models.BooleanField()
    commanded_after = models.BooleanField()
    unit_before = models.ForeignKey(Unit, models.RESTRICT, null=True, related_name="+")
    unit_after = models.ForeignKey(Unit, models.RESTRICT, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name
