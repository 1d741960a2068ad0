"""Regiments and armies alike, as things that stand on the map."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse

from campaign.models import Faction
from military.models import Army, Posting, Regiment, World
from military.models.marches import Camp, March, force_key
from rules.azgaar.world import Point
from units.models import Unit


@dataclass(frozen=True, kw_only=True)
class Force:
    regiment: Regiment | None = None
    army: Army | None = None
    name: str
    owner: str
    faction: Faction | None
    place: Point
    naval: bool = False
    in_battle: bool
    has_troops: bool

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return force_key(*(row.pk if row else None for row in (self.regiment, self.army)))

    @property
    def can_fight(self) -> bool:
        return self.has_troops and not self.in_battle

    @property
    def title(self) -> str:
        return f"{self} of {self.owner}"

    @property
    def marches(self) -> QuerySet[March]:
        """Its march, if it has one."""
        own = March.objects.filter(regiment=self.regiment, army=self.army)
        return own.filter(status=March.Status.MARCHING)

    def usual_speed(self, world: World) -> float:
        return world.fleet_speed if self.naval else world.march_speed

    def map_url(self, campaign_id: int) -> str:
        selection = {"regiment" if self.regiment else "army": self.key[1:]}
        return reverse("world-map", args=[campaign_id], query=selection)


def regiment_forces(regiments: QuerySet[Regiment]) -> dict[str, Force]:
    forces = (
        Force(
            regiment=regiment,
            name=regiment.name,
            owner=regiment.state.name,
            faction=regiment.state.faction,
            place=regiment.place,
            naval=regiment.naval,
            in_battle=regiment.in_battle,
            has_troops=regiment.total > 0,
        )
        for regiment in regiments.filter(retired=False).prefetch_related("state__faction")
    )
    return {force.key: force for force in forces}


def army_forces(armies: QuerySet[Army]) -> dict[str, Force]:
    """Only those that are on the map."""
    posted = Posting.objects.filter(army=OuterRef("army"))
    camps = Camp.objects.filter(army__in=armies, army__retired=False).annotate(
        in_battle=Exists(posted.filter(unit__in_battle=True)),
        has_troops=Exists(posted.filter(unit__status__in=Unit.SERVING)),
    )
    forces = (
        Force(
            army=camp.army,
            name=camp.army.name,
            owner=camp.army.faction.name,
            faction=camp.army.faction,
            place=(camp.x, camp.y),
            in_battle=camp.in_battle,
            has_troops=camp.has_troops,
        )
        for camp in camps.select_related("army__faction").order_by("army")
    )
    return {force.key: force for force in forces}


def all_forces(world: World) -> dict[str, Force]:
    regiments = regiment_forces(Regiment.objects.filter(state__world=world))
    return regiments | army_forces(Army.objects.filter(faction__campaign=world.campaign_id))


def forces_named(keys: Iterable[str]) -> dict[str, Force]:
    """As they stand now. Any that has left the map is left out."""
    ids: dict[str, list[str]] = {"r": [], "a": []}
    for key in keys:
        ids[key[0]].append(key[1:])
    regiments = regiment_forces(Regiment.objects.filter(pk__in=ids["r"])) if ids["r"] else {}
    armies = army_forces(Army.objects.filter(pk__in=ids["a"])) if ids["a"] else {}
    return regiments | armies


def forces_move(moves: Iterable[tuple[Force, Point]]) -> None:
    """Within a service that holds the lock."""
    for force, (x, y) in moves:
        if force.regiment:
            Regiment.objects.filter(pk=force.regiment.pk).update(x=x, y=y)
        else:
            Camp.objects.filter(army=force.army).update(x=x, y=y)
