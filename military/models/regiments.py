from django.db import models
from django.urls import reverse
from msgspec.structs import asdict

from military.models.worlds import State, World
from rules.azgaar import forces
from rules.azgaar.world import Point


class Regiment(models.Model):
    state = models.ForeignKey(State, models.CASCADE, related_name="regiments")
    number = models.PositiveIntegerField()  # Its seniority in its state, which its name shows.
    name = models.CharField(max_length=100)
    icon = models.CharField(max_length=20)
    troops = models.JSONField(default=dict, blank=True)  # By unit type's name.
    naval = models.BooleanField(default=False)
    note = models.TextField(blank=True)

    cell = models.PositiveIntegerField()  # Its home, which marching does not change.
    x = models.FloatField()
    y = models.FloatField()
    base_x = models.FloatField()
    base_y = models.FloatField()
    angle = models.FloatField(default=0)

    pinned = models.BooleanField(default=False)  # Raising its state's army afresh spares it.
    revealed = models.BooleanField(default=False)
    in_battle = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    restorable = models.BooleanField(default=False)  # It was retired by hand.
    # The troops and war alert that edits of the alert scale from, so that no rounding adds up.
    footing = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["state_id", "number", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("regiment-detail", args=[self.state.world.campaign_id, self.pk])

    @classmethod
    def of(cls, state: State, regiment: forces.Regiment) -> "Regiment":
        return cls(**asdict(regiment) | {"state": state})

    def plain(self) -> forces.Regiment:
        own = {name: getattr(self, name) for name in forces.Regiment.__struct_fields__}
        own["state"] = self.state.number
        return forces.Regiment(**own)

    @property
    def place(self) -> Point:
        return self.x, self.y

    @property
    def total(self) -> int:
        return sum(self.troops.values())


class Battlefield(models.Model):
    """A mark on the map where a battle was fought."""

    world = models.ForeignKey(World, models.CASCADE, related_name="battlefields")
    name = models.CharField(max_length=100)
    day = models.IntegerField()
    x = models.FloatField()
    y = models.FloatField()
    # A number, since this app cannot point up at the battles.
    battle_number = models.PositiveIntegerField()
    public = models.BooleanField(default=False)
    states = models.ManyToManyField(State, related_name="+")  # Those that fought there.

    class Meta:
        ordering = ["day", "pk"]

    def __str__(self) -> str:
        return self.name
