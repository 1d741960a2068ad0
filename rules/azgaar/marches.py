"""Routes across the map. Every length here is in map pixels."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, pairwise

from rules.azgaar.cells import Cells
from rules.azgaar.world import Burg, Point, Scale
from rules.refusal import Refusal

HAIR = 1e-6  # Less than this is rounding.
MOST_WAYPOINTS = 50
MOST_SOUNDINGS = 500
BEARINGS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


class Route:
    def __init__(self, points: Iterable[Iterable[float]]) -> None:
        self.points: list[Point] = [(x, y) for x, y in points]

    @cached_property
    def milestones(self) -> list[float]:
        """How far along each point lies."""
        return list(accumulate((math.dist(*leg) for leg in pairwise(self.points)), initial=0.0))

    @property
    def length(self) -> float:
        return self.milestones[-1]

    def at(self, covered: float) -> Point:
        if covered >= self.length:
            return self.points[-1]
        ahead = bisect_right(self.milestones, covered)
        start, end = self.milestones[ahead - 1 : ahead + 1]
        (x, y), (to_x, to_y) = self.points[ahead - 1 : ahead + 1]
        share = (covered - start) / (end - start)
        return x + (to_x - x) * share, y + (to_y - y) * share

    def beyond(self, covered: float) -> "Route":
        """What is left to march."""
        return Route([self.at(covered), *self.points[bisect_right(self.milestones, covered) :]])

    def days(self, pace: float) -> int:
        """A part of a day counts as a day."""
        return max(1, math.ceil((self.length - HAIR) / pace))


def plot(start: Point, waypoints: list[Point], scale: Scale) -> Route:
    if len(waypoints) > MOST_WAYPOINTS:
        raise Refusal(f"A march can have {MOST_WAYPOINTS} waypoints at most.")
    for point in waypoints:
        scale.check_on_map(point)
    route = Route([start, *waypoints])
    if route.length <= HAIR:
        raise Refusal("That is where it already stands. Choose somewhere else.")
    return route


def leaves_its_element(route: Route, cells: Cells, scale: Scale, *, naval: bool) -> bool:
    """Whether a land force would cross water, or a fleet land. A fleet may start or end in port."""
    cell_width = math.sqrt(scale.width * scale.height / len(cells))
    soundings = min(math.ceil(3 * route.length / cell_width), MOST_SOUNDINGS)
    places = [route.at(route.length * (n + 1) / soundings) for n in range(soundings)]
    crossed = {cells.nearest(*place) for place in places + route.points[1:]}
    crossed.discard(cells.nearest(*route.points[0]))
    if naval and cells.burg[last := cells.nearest(*route.points[-1])]:
        crossed.discard(last)
    return any(cells.is_land(cell) == naval for cell in crossed)


def place_name(point: Point, towns: Iterable[Burg], scale: Scale) -> str:
    """Such as "Harl", or "a place 30 mi west of Harl"."""
    town = min(towns, key=lambda town: math.dist(point, (town.x, town.y)), default=None)
    if town is None:
        return "open country"
    east, south = point[0] - town.x, point[1] - town.y
    if (away := math.hypot(east, south)) <= 2:
        return town.name
    bearing = BEARINGS[round(math.atan2(south, east) / (math.pi / 4)) % 8]
    return f"a place {distance_text(away, scale)} {bearing} of {town.name}"


def distance_text(pixels: float, scale: Scale) -> str:
    distance = pixels * scale.distance_scale
    number = f"{distance:,.0f}" if distance >= 10 else f"{round(distance, 1):g}"
    return f"{number} {scale.distance_unit}"
