"""What the board shows of an order that is being chosen: reach, paths, facings and the forecast."""

import cmath
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from textwrap import wrap

from battles.board.geometry import SIZE, Geometry, Point
from battles.play.aim import Aim, Heading
from rules.board import Square
from rules.engine.play import Forecast, Option
from rules.engine.scene import Scene

# Beyond this many squares one path draws them all, which is quicker to send.
MOST_LINKED_SQUARES = 80
ARROW_REACH = 35  # From a hex's centre, which leaves its neighbours' centres free to be tapped.
# A callout grows with its board, so that it reads alike when boards are drawn to one width.
CALLOUT_BOARD = 14 * SIZE
LARGEST_CALLOUT = 1.5  # A greater board is played zoomed in.


@dataclass(frozen=True)
class Spot:
    """A square that the selected unit can be sent to."""

    name: str
    path: str
    classes: str
    query: str


@dataclass(frozen=True)
class Arrow:
    heading: Heading
    transform: str


@dataclass(frozen=True)
class Callout:
    x: int
    y: int
    width: int
    height: int
    scale: float
    title: str
    lines: list[str]


@dataclass(frozen=True)
class Aiming:
    spots: list[Spot]
    area: str  # In place of the spots, if they are too many.
    rim: str
    routes: list[str]
    strikes: list[str]
    sight: str
    arrows: list[Arrow]
    callout: Callout | None


def draw_aiming(geometry: Geometry, scene: Scene, aim: Aim, forecast: Forecast | None) -> Aiming:
    reach = {option.square: option for option in reversed(aim.reach) if option.square}
    linked = len(reach) <= MOST_LINKED_SQUARES
    hostile = _hostile(reach)
    sight = forecast.sight if forecast else ()
    routes = (option.path if sight else _route(option, aim) for option in aim.chosen)
    return Aiming(
        spots=[
            _spot(geometry, at, reach[at], aim, at in hostile) for at in sorted(reach) if linked
        ],
        area="" if linked else "".join(map(geometry.inset, reach)),
        rim=geometry.rim(reach.keys() - hostile) if geometry.board.hexes else "",
        routes=[_line(geometry, route) for route in routes if len(set(route)) > 1],
        strikes=[
            _line(geometry, ends, short_by=14)
            for ends in ([(sight[0], sight[-1])] if sight else _strikes(scene, aim))
            if ends[0] != ends[1]
        ],
        sight="".join(map(geometry.inset, sight[1:])),
        arrows=list(_arrows(geometry, aim)),
        callout=None if aim.headings else _callout(geometry, scene, aim),
    )


def _hostile(reach: Mapping[Square, Option]) -> set[Square]:
    """Where a tap attacks. A tactic that shoots at units shoots at its other squares too."""
    targets = {square for square, option in reach.items() if option.target is not None}
    return set(reach) if targets and not any(option.path for option in reach.values()) else targets


def _spot(geometry: Geometry, square: Square, option: Option, aim: Aim, hostile: bool) -> Spot:
    states = {
        "partial": option.partial,
        "hostile": hostile,
        "chosen": square == aim.selection.square,
    }
    return Spot(
        name=geometry.board.name_of(square),
        path=geometry.inset(square),
        classes=" ".join(filter(states.get, states)),
        query=aim.selection.at(square).query(),
    )


def _route(option: Option, aim: Aim) -> tuple[Square, ...]:
    """Where the unit goes. One that is simply put somewhere goes straight there."""
    if option.path or option.target or not (option.square and aim.token and aim.token.square):
        return option.path
    return aim.token.square, option.square


def _strikes(scene: Scene, aim: Aim) -> Iterator[tuple[Square, Square]]:
    squares = {token.unit: token.square for token in scene.tokens}
    for option in aim.chosen:
        start = option.path[-1] if option.path else aim.token and aim.token.square
        if start and (end := squares.get(option.target or 0)):
            yield start, end


def _line(geometry: Geometry, squares: tuple[Square, ...], short_by: int = 4) -> str:
    """Points through the squares' centres, clear of the token that it starts from."""
    points = [complex(*geometry.centre(square)) for square in squares]
    for end, inner, gap in ((0, 1, 15), (-1, -2, short_by)):
        heading = points[inner] - points[end]
        points[end] += heading / (abs(heading) or 1) * gap
    return " ".join(f"{point.real:.0f},{point.imag:.0f}" for point in points)


def _arrows(geometry: Geometry, aim: Aim) -> Iterator[Arrow]:
    if not (square := aim.selection.square or (aim.token and aim.token.square)):
        return
    for heading in aim.headings:
        outward = cmath.rect(ARROW_REACH, (heading.degrees - 90) * cmath.pi / 180)
        at = complex(*geometry.centre(square)) + outward
        yield Arrow(heading, f"translate({at.real:.0f} {at.imag:.0f}) rotate({heading.degrees})")


def _callout(geometry: Geometry, scene: Scene, aim: Aim) -> Callout | None:
    if not (aim.forecast and aim.selection.square) or aim.forecast.exhibit:
        return None
    lines = [
        line for sentence in re.split(r"(?<=\.) ", aim.forecast.text) for line in wrap(sentence, 44)
    ]
    width = round(max([len(aim.forecast.title) * 4.6, *(len(line) * 4 for line in lines)])) + 14
    height = 17 + 10 * len(lines)
    scale = round(min(LARGEST_CALLOUT, max(geometry.size) / CALLOUT_BOARD), 2)
    corner = _clearest_corner(
        geometry,
        aim.selection.square,
        size=(round(width * scale), round(height * scale)),
        tokens=[token.square for token in scene.tokens if token.square],
        reach={option.square for option in aim.reach if option.square},
    )
    return Callout(*corner, width, height, scale, aim.forecast.title, lines)


def _clearest_corner(
    geometry: Geometry,
    tapped: Square,
    size: Point,
    tokens: Iterable[Square],
    reach: Iterable[Square],
) -> Point:
    """Where a box near the tapped square hides the fewest tokens, and then the least reach."""
    (x, y), (width, height) = geometry.origin(tapped), size
    lefts = (x + SIZE, x - width, x + 2 * SIZE, x - width - SIZE, x + (SIZE - width) // 2)
    tops = (y, y - SIZE, y + SIZE, y - 2 * SIZE, y + 2 * SIZE)
    right, bottom = geometry.size[0] - width, geometry.size[1] - height
    corners = [
        (max(min(left, right), 0), max(min(top, bottom), 0)) for top in tops for left in lefts
    ]
    layers = [list(map(geometry.origin, squares)) for squares in ([tapped, *tokens], reach)]

    def hidden(corner: Point) -> list[int]:
        left, top = corner
        return [
            sum(-SIZE < x - left < width and -SIZE < y - top < height for x, y in layer)
            for layer in layers
        ]

    return min(corners, key=hidden)
