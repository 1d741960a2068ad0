"""The parts of the board's picture that change: tokens, reach, paths and the forecast."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from textwrap import wrap

from battles.board.ground import SIZE
from battles.board.standings import ArmyStanding
from battles.play.aim import Aim
from campaign.colours import colour_class
from rules.board import Square, square_name
from rules.engine.play import Option
from rules.engine.scene import Scene, Token

OBJECTIVE = "objective"  # The icon of a marker that is about its whole square.
BAR = 26  # The length of a full strength bar.
# Beyond this many squares, tabbing through them is no help, and one path draws them all.
MOST_LINKED_SQUARES = 80


@dataclass(frozen=True)
class Piece:
    token: Token
    classes: str
    shape: str
    transform: str
    bar: int
    gauge_bar: int
    label: str
    query: str


@dataclass(frozen=True)
class Spot:
    """A square that the selected unit can be sent to."""

    name: str
    x: int
    y: int
    classes: str
    query: str


@dataclass(frozen=True)
class Pin:
    name: str
    icon: str
    classes: str
    x: int
    y: int

    @property
    def is_objective(self) -> bool:
        return self.icon == OBJECTIVE


@dataclass(frozen=True)
class Callout:
    x: int
    y: int
    width: int
    height: int
    title: str
    lines: list[str]


@dataclass(frozen=True)
class Pieces:
    pieces: list[Piece]
    spots: list[Spot]
    area: str
    pins: list[Pin]
    routes: list[str]
    strikes: list[str]
    callout: Callout | None


def draw_pieces(scene: Scene, armies: Mapping[int, ArmyStanding], aim: Aim) -> Pieces:
    reach = {option.square: option for option in reversed(aim.reach) if option.square}
    linked = len(reach) <= MOST_LINKED_SQUARES
    squares = {token.unit: token.square for token in scene.tokens}
    return Pieces(
        pieces=list(_pieces(scene, armies, aim)),
        spots=[_spot(square, reach[square], aim) for square in sorted(reach) if linked],
        area="" if linked else "".join(map(_tile, reach)),
        pins=list(_pins(scene, armies)),
        routes=[_line(route) for option in aim.chosen if len(route := _route(option, aim)) > 1],
        strikes=[
            _line((start, end), short_by=14)
            for option in aim.chosen
            if (start := option.path[-1] if option.path else aim.token and aim.token.square)
            and (end := squares.get(option.target or 0))
            and start != end
        ],
        callout=_callout(scene, aim),
    )


def _pieces(scene: Scene, armies: Mapping[int, ArmyStanding], aim: Aim) -> Iterator[Piece]:
    stacks: dict[Square, list[Token]] = defaultdict(list)
    for token in scene.tokens:
        if token.square:
            stacks[token.square].append(token)
    for square, stack in stacks.items():
        for place, token in enumerate(stack):
            army = armies[token.army]
            gauge = token.gauge
            facts = [
                token.name,
                army.name,
                square_name(square),
                f"{token.strength} of {token.full_strength}",
                f"{gauge.label} {gauge.value} of {gauge.full}" if gauge else "",
                token.condition,
            ]
            yield Piece(
                token=token,
                classes=" ".join([colour_class(army.colour), *token_states(token, aim)]),
                shape=army.shape,
                transform=_place_in_stack(square, place, len(stack)),
                bar=_bar(token.strength, token.full_strength),
                gauge_bar=_bar(gauge.value, gauge.full) if gauge else 0,
                label=f"{token.mark}: {', '.join(filter(None, facts))}",
                query=aim.selection.tapping(token.unit).query(),
            )


def token_states(token: Token, aim: Aim) -> list[str]:
    states = {
        "picked": token.unit in (aim.selection.group or {aim.selection.unit}),
        "targeted": any(option.target == token.unit for option in aim.chosen),
        "in-reach": any(option.target == token.unit and not option.square for option in aim.reach),
        "ready": token.ready,
        "spent": token.spent,
        "hurt": token.strength <= token.full_strength / 2,
        "gone": not token.stands,
    }
    return [state for state, holds in states.items() if holds]


def _bar(value: int, full: int) -> int:
    return math.ceil(BAR * min(max(value, 0) / max(full, 1), 1))


def _place_in_stack(square: Square, place: int, count: int) -> str:
    """Tokens that share a square shrink, so that each can still be seen and tapped."""
    across = math.ceil(math.sqrt(count))
    scale = {1: 1, 2: 0.68}.get(count, 1.1 / across)
    row, column = (place, place) if count == 2 else divmod(place, across)
    gap = SIZE * (1 - scale) / max(across - 1, 1)
    x, y = square[0] * SIZE + column * gap, square[1] * SIZE + row * gap
    return f"translate({x:.0f} {y:.0f}) scale({scale:.2f})"


def _spot(square: Square, option: Option, aim: Aim) -> Spot:
    states = {
        "partial": option.partial,
        "hostile": option.target is not None,
        "chosen": square == aim.selection.square,
    }
    return Spot(
        name=square_name(square),
        x=square[0] * SIZE + 2,
        y=square[1] * SIZE + 2,
        classes=" ".join(filter(states.get, states)),
        query=aim.selection.at(square).query(),
    )


def _tile(square: Square) -> str:
    side = SIZE - 4
    return f"M{square[0] * SIZE + 2} {square[1] * SIZE + 2}h{side}v{side}h-{side}z"


def _pins(scene: Scene, armies: Mapping[int, ArmyStanding]) -> Iterator[Pin]:
    crowd: dict[Square, int] = defaultdict(int)
    for marker in scene.markers:
        x, y = marker.square
        classes = colour_class(armies[marker.army].colour) if marker.army else ""
        yield Pin(marker.name, marker.icon, classes, x * SIZE, y * SIZE + crowd[x, y] * 9)
        crowd[x, y] += 1


def _route(option: Option, aim: Aim) -> tuple[Square, ...]:
    """Where the unit goes. One that is simply put somewhere goes straight there."""
    if option.path or option.target or not (option.square and aim.token and aim.token.square):
        return option.path
    return aim.token.square, option.square


def _line(squares: tuple[Square, ...], short_by: int = 4) -> str:
    """Points through the squares' centres, clear of the token that it starts from."""
    points = [complex(x + 0.5, y + 0.5) * SIZE for x, y in squares]
    for end, inner, gap in ((0, 1, 15), (-1, -2, short_by)):
        heading = points[inner] - points[end]
        points[end] += heading / (abs(heading) or 1) * gap
    return " ".join(f"{point.real:.0f},{point.imag:.0f}" for point in points)


def _callout(scene: Scene, aim: Aim) -> Callout | None:
    """The forecast, as near the tapped square as it can be while hiding the least."""
    if not (scene.board and aim.forecast and aim.selection.square) or aim.forecast.exhibit:
        return None
    lines = [
        line for sentence in re.split(r"(?<=\.) ", aim.forecast.text) for line in wrap(sentence, 44)
    ]
    width = round(max([len(aim.forecast.title) * 4.6, *(len(line) * 4 for line in lines)])) + 14
    height = 17 + 10 * len(lines)
    x, y = (part * SIZE for part in aim.selection.square)
    busy = {token.square for token in scene.tokens} | {option.square for option in aim.reach}
    lefts = (x + SIZE, x - width, x + 2 * SIZE, x - width - SIZE, x + (SIZE - width) // 2)
    tops = (y, y - SIZE, y + SIZE, y - 2 * SIZE, y + 2 * SIZE)
    right, bottom = scene.board.width * SIZE - width, scene.board.height * SIZE - height
    corners = [
        (max(min(left, right), 0), max(min(top, bottom), 0)) for top in tops for left in lefts
    ]

    def hidden(corner: tuple[int, int]) -> int:
        columns = range(corner[0] // SIZE, (corner[0] + width - 1) // SIZE + 1)
        rows = range(corner[1] // SIZE, (corner[1] + height - 1) // SIZE + 1)
        return sum((column, row) in busy for column in columns for row in rows)

    return Callout(*min(corners, key=hidden), width, height, aim.forecast.title, lines)
