"""A campaign's world. Cells, cultures and the like keep the generator's ids."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

import msgspec
from django.db import models
from django.urls import reverse

from campaign.models import Campaign, Faction
from campaign.models.campaigns import validate_colour
from rules.azgaar import world as plain
from rules.azgaar.cells import Cells
from rules.azgaar.forces import UnitType
from rules.azgaar.marches import place_name
from rules.azgaar.raising import Modifiers


class World(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="world")
    name = models.CharField(max_length=80)
    source = models.CharField(max_length=200)
    scale_data = models.JSONField()
    unit_types_data = models.JSONField()
    modifiers_data = models.JSONField()
    warnings = models.JSONField(default=list, blank=True)  # What its import skipped or repaired.

    # In the world's own unit of distance.
    march_speed = models.FloatField(default=15)  # A day.
    fleet_speed = models.FloatField(default=60)
    meeting_distance = models.FloatField(default=20)

    pays_regiments = models.BooleanField(default=False)
    pay_rates = models.JSONField(default=dict, blank=True)  # A head a month, by unit type's name.

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("world-map", args=[self.campaign_id])

    @property
    def scale(self) -> plain.Scale:
        return msgspec.convert(self.scale_data, plain.Scale)

    @property
    def unit_types(self) -> tuple[UnitType, ...]:
        return msgspec.convert(self.unit_types_data, tuple[UnitType, ...])

    @property
    def modifiers(self) -> Modifiers:
        return msgspec.convert(self.modifiers_data, Modifiers)

    def place_name(self, point: plain.Point) -> str:
        return place_name(point, self.atlas.gazetteer.burgs.values(), self.scale)

    def plain_with(self, atlas: "Atlas", states: Iterable["State"]) -> plain.World:
        return plain.World(
            name=self.name,
            scale=self.scale,
            gazetteer=atlas.gazetteer,
            unit_types=self.unit_types,
            states=tuple(state.plain() for state in states),
            regiments=(),
            cells=atlas.cells,
            outlines={},
        )

    def plain(self) -> plain.World:
        """As the rules know it, but without its regiments or outlines."""
        return self.plain_with(self.atlas, self.states.all())


class Atlas(models.Model):
    """The bulk of a world, which never changes and which most pages do without."""

    world = models.OneToOneField(World, models.CASCADE, related_name="atlas")
    gazetteer_data = models.JSONField()
    cells_data = models.BinaryField(blank=True)  # Empty for a Minimal export.
    outlines = models.JSONField(blank=True)  # SVG path data, by state's number. 0 is neutral land.

    class Meta:
        verbose_name_plural = "atlases"

    def __str__(self) -> str:
        return f"Atlas of {self.world}"

    @classmethod
    def of(cls, world: World, source: plain.World) -> "Atlas":
        return cls(
            world=world,
            gazetteer_data=msgspec.to_builtins(source.gazetteer, str_keys=True),
            cells_data=_stored_cells(source),
            outlines=msgspec.to_builtins(source.outlines, str_keys=True),
        )

    @cached_property
    def gazetteer(self) -> plain.Gazetteer:
        stored = msgspec.convert(self.gazetteer_data, plain.Gazetteer, str_keys=True)
        # Armies are raised town by town, and PostgreSQL keeps no order among JSON's keys.
        return msgspec.structs.replace(stored, burgs=dict(sorted(stored.burgs.items())))

    @cached_property
    def cells(self) -> Cells | None:
        return _cells_from(self.cells_data)


class State(models.Model):
    world = models.ForeignKey(World, models.CASCADE, related_name="states")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=80)
    full_name = models.CharField(max_length=160)
    colour = models.CharField(max_length=7, validators=[validate_colour])
    faction = models.ForeignKey(
        Faction, models.SET_NULL, null=True, blank=True, related_name="states"
    )

    type = models.CharField(max_length=80)
    form = models.CharField(max_length=80, blank=True)
    form_name = models.CharField(max_length=80, blank=True)
    expansionism = models.FloatField()
    relations = models.JSONField(default=dict, blank=True)  # By the other state's number.
    alert = models.FloatField()
    geography = models.JSONField()  # The fields of `plain.State` that nobody edits.

    GEOGRAPHY = ("culture", "centre", "area", "rural", "urban", "neighbours", "wars", "label")
    _OWN = ("name", "full_name", "colour", "type", "form", "form_name", "expansionism", "alert")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["world", "number"], name="state_number_is_unique"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def with_faction(self) -> str:
        """Such as "Aldmark (Vael)". Who plays it is only for the GM and those players to read."""
        faction = self.faction
        return f"{self} ({faction})" if faction and faction.name != self.name else self.name

    @classmethod
    def of(cls, world: World, state: plain.State) -> "State":
        stored = msgspec.to_builtins(state, str_keys=True)
        return cls(
            world=world,
            number=state.id,
            geography={name: stored[name] for name in cls.GEOGRAPHY},
            relations=stored["relations"],
            **_picked(state, cls._OWN),
        )

    def plain(self) -> plain.State:
        stored = self.geography | _picked(self, self._OWN)
        stored |= {"id": self.number, "relations": self.relations}
        return msgspec.convert(stored, plain.State, str_keys=True)


class WorldDraft(models.Model):
    """A world that has been read or generated, and waits for the GM to confirm it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="world_draft")
    key = models.CharField(max_length=32)  # So that a stale preview confirms nothing.
    seed = models.PositiveIntegerField(null=True, blank=True)  # If it was generated.
    packed = models.BinaryField()  # A `plain.World` without its cells, as MessagePack.
    cells_data = models.BinaryField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Draft world of {self.campaign}"

    @classmethod
    def of(cls, campaign: Campaign, world: plain.World, seed: int | None) -> "WorldDraft":
        return cls(
            campaign=campaign,
            key=secrets.token_urlsafe(16),
            seed=seed,
            packed=msgspec.msgpack.encode(replace(world, cells=None)),
            cells_data=_stored_cells(world),
        )

    def plain(self) -> plain.World:
        world = msgspec.msgpack.decode(self.packed, type=plain.World)
        return replace(world, cells=_cells_from(self.cells_data))


def _stored_cells(world: plain.World) -> bytes:
    return world.cells.to_bytes() if world.cells else b""


def _cells_from(stored: bytes | memoryview) -> Cells | None:
    return Cells.from_bytes(bytes(stored)) if stored else None


def _picked(source: object, names: Iterable[str]) -> dict[str, object]:
    return {name: getattr(source, name) for name in names}
