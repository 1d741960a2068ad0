"""What ties a battle to the world: its place, and the regiments that fight in it."""

from collections.abc import Mapping

from django.db import models

from battles.models.battles import Battle
from battles.models.forces import Combatant, Force
from military.models import Regiment, World
from rules.azgaar.raising.unit_types import LONGEST_NAME
from rules.azgaar.zoom import status_of
from units.models import Design

REGIMENT_RULES = "azgaar"


class Clash(models.Model):
    """A battle at a point of the world map. It outlives its world, as a record."""

    battle = models.OneToOneField(Battle, models.CASCADE, related_name="clash")
    world = models.ForeignKey(World, models.SET_NULL, null=True, related_name="+")
    x = models.FloatField()
    y = models.FloatField()
    outcome = models.TextField(blank=True)  # In the GM's words, such as an occupation.
    # A battle keeps the names that its unit types had. This gives today's for any that changed.
    renamed = models.JSONField(default=dict, blank=True)

    class Meta:
        verbose_name_plural = "clashes"

    def __str__(self) -> str:
        return str(self.battle)

    @property
    def by_regiments(self) -> bool:
        """Whether it is fought by the regiments' own rules, and not zoomed in."""
        return self.battle.system_key == REGIMENT_RULES

    def as_now(self, troops: Mapping[str, int]) -> dict[str, int]:
        return {self.renamed.get(name, name): count for name, count in troops.items() if count}

    def as_then(self, troops: Mapping[str, int]) -> dict[str, int]:
        names = {now: then for then, now in self.renamed.items()}
        return {names.get(name, name): count for name, count in troops.items() if count}


class Contingent(models.Model):
    """One regiment's part in a clash."""

    clash = models.ForeignKey(Clash, models.CASCADE, related_name="contingents")
    force = models.ForeignKey(Force, models.CASCADE, related_name="contingents")
    regiment = models.ForeignKey(Regiment, models.SET_NULL, null=True, related_name="contingents")
    number = models.PositiveIntegerField()  # Its unit in the state, unless the clash is zoomed in.
    name = models.CharField(max_length=100)
    troops = models.JSONField(blank=True)  # As it came, with any that stayed out of the fighting.
    # These two are set while an aftermath stands.
    losses = models.JSONField(default=dict, blank=True)
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["clash", "number"], name="contingent_number_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def total(self) -> int:
        return sum(self.troops.values())

    @property
    def lost(self) -> int:
        return sum(self.losses.values())

    @property
    def survivors(self) -> dict[str, int]:
        return {name: count - self.losses.get(name, 0) for name, count in self.troops.items()}

    @property
    def status(self) -> str:
        return status_of(self.total, self.lost)


class Detachment(models.Model):
    """The troops of one regiment that a unit of a zoomed-in battle stands for."""

    contingent = models.ForeignKey(Contingent, models.CASCADE, related_name="detachments")
    combatant = models.ForeignKey(Combatant, models.CASCADE, related_name="detachments")
    unit_type = models.CharField(max_length=LONGEST_NAME)
    troops = models.PositiveBigIntegerField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.troops} {self.unit_type}"


class Counterpart(models.Model):
    """A row of the table for zooming in: so many troops of a type make one unit of a design."""

    world = models.ForeignKey(World, models.CASCADE, related_name="counterparts")
    unit_type = models.CharField(max_length=LONGEST_NAME)
    design = models.ForeignKey(Design, models.SET_NULL, null=True, related_name="+")
    scale = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["world", "unit_type"], name="counterpart_is_unique"),
        ]

    def __str__(self) -> str:
        return self.unit_type
