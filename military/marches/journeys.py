"""How far a force has to go, and when it will get there."""

from dataclasses import dataclass
from functools import cached_property

from military.marches.forces import Force, forces_named
from military.models import Atlas, World
from rules.azgaar import marches
from rules.azgaar.marches import Route
from rules.azgaar.world import Point
from rules.refusal import Refusal
from rules.words import counted

SLOWEST, FASTEST = 0.1, 10_000
MOST_DAYS = 36_500


@dataclass(frozen=True)
class Journey:
    """What lies ahead of a force, whether ordered or only proposed."""

    world: World
    force: Force
    route: Route
    own_speed: float | None
    today: int

    @property
    def speed(self) -> float:
        return self.own_speed or self.force.usual_speed(self.world)

    @property
    def pace(self) -> float:
        return self.speed / self.world.scale.distance_scale

    @property
    def days(self) -> int:
        return self.route.days(self.pace)

    @property
    def arrival_day(self) -> int:
        return self.today + self.days

    @property
    def working(self) -> str:
        scale = self.world.scale
        distance = marches.distance_text(self.route.length, scale)
        speed = f"{self.speed:,g} {scale.distance_unit} a day"
        return f"{distance} at {speed} takes {counted(self.days, 'day')}."

    @property
    def line(self) -> str:
        """The route, as an SVG polyline's points."""
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in self.route.points)

    @cached_property
    def destination(self) -> str:
        """Always a place, since a foe's name may be a secret from the force's own players."""
        return self.world.place_name(self.route.points[-1])

    @cached_property
    def warning(self) -> str:
        cells, naval = self.world.atlas.cells, self.force.naval
        if cells and marches.leaves_its_element(self.route, cells, self.world.scale, naval=naval):
            return "This fleet's route crosses land." if naval else "This route crosses water."
        return ""


def force_afresh(key: str) -> Force:
    if force := forces_named([key]).get(key):
        return force
    raise Refusal("That force is no longer on the map.")


def check_speed(speed: float) -> None:
    if not SLOWEST <= speed <= FASTEST:
        raise Refusal(f"Give a speed from {SLOWEST} to {FASTEST:,} a day.")


def propose(
    world: World, force: Force, waypoints: list[Point], speed: float | None, today: int
) -> Journey:
    """Raises `Refusal` if it cannot be marched."""
    if force.in_battle:
        raise Refusal(f"{force} is in a battle, and cannot march until that is over.")
    if not waypoints:
        raise Refusal("Tap the map, or choose a destination.")
    if speed is not None:
        check_speed(speed)
    journey = Journey(world, force, marches.plot(force.place, waypoints, world.scale), speed, today)
    if journey.days > MOST_DAYS:
        raise Refusal(f"{journey.working} Choose a nearer place or a higher speed.")
    return journey


def towns_of(world: World) -> dict[int, tuple[str, Point]]:
    atlas = Atlas.objects.only("gazetteer_data").get(world=world)
    return {pk: (town.name, (town.x, town.y)) for pk, town in atlas.gazetteer.burgs.items()}
