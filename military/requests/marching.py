from dataclasses import dataclass
from functools import cached_property

from campaign.viewer import Viewer
from military.marches.forces import Force, forces_named
from military.marches.journeys import Journey, propose
from military.marches.services import march_halt, march_order
from military.models import Request, World
from military.requests.deeds import Deed
from rules.azgaar.world import Point
from rules.refusal import Refusal


@dataclass(frozen=True)
class ForceDeed(Deed):
    key: str

    @cached_property
    def force(self) -> Force:
        force = forces_named([self.key]).get(self.key)
        if force is None or force.faction != self.faction:
            raise Refusal(f"That force is no longer on the map for {self.faction}.")
        return force

    def _request(self, wording: str, waypoints: list[Point]) -> Request:
        return Request(
            kind=Request.Kind.MARCH,
            wording=wording,
            regiment=self.force.regiment,
            army=self.force.army,
            waypoints=waypoints,
        )


@dataclass(frozen=True)
class MarchOut(ForceDeed):
    waypoints: list[Point]

    @cached_property
    def journey(self) -> Journey:
        """From where it stands today. A speed that the GM gave its march still holds."""
        speed = self.force.marches.values_list("speed", flat=True).first()
        world = World.objects.filter(campaign=self.campaign).first()
        if world is None:
            raise Refusal("The campaign no longer has a world.")
        return propose(world, self.force, self.waypoints, speed, self.campaign.today)

    def check(self) -> None:
        _ = self.journey

    def needs_leave(self) -> bool:
        return bool(self.journey.warning)

    def as_request(self) -> Request:
        return self._request(f"march {self.force} to {self.journey.destination}", self.waypoints)

    def do(self, actor: Viewer) -> None:
        speed = self.journey.own_speed
        march_order(actor=actor, force=self.force, waypoints=self.waypoints, speed=speed)


@dataclass(frozen=True)
class Halt(ForceDeed):
    def check(self) -> None:
        if not self.force.marches.exists():
            raise Refusal(f"{self.force} is not marching.")

    def as_request(self) -> Request:
        return self._request(f"halt {self.force}", [])

    def do(self, actor: Viewer) -> None:
        march_halt(actor=actor, regiment=self.force.regiment, army=self.force.army)
