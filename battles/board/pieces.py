"""What stands on the board: tokens and markers."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from battles.board.geometry import SIZE, Geometry, Point
from battles.board.standings import ArmyStanding
from battles.play.aim import Aim
from campaign.colours import colour_class
from rules.board import Square
from rules.engine.scene import Scene, Token
from rules.hexes import FACINGS

OBJECTIVE = "objective"  # The icon of a marker that is about its whole square.
BAR = 26  # The length of a full strength bar.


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
    trail: str  # The places that it has come through, or is about to.

    @property
    def degrees(self) -> int:
        return (self.token.facing or 0) * 60

    @property
    def top_degrees(self) -> int:
        return self.degrees + self.token.twist * 60


@dataclass(frozen=True)
class Pin:
    name: str
    icon: str
    classes: str
    x: int
    y: int
    area: str  # Of an objective.


def draw_pieces(
    geometry: Geometry, scene: Scene, armies: Mapping[int, ArmyStanding], aim: Aim
) -> Iterator[Piece]:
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
                geometry.board.name_of(square),
                *_bearing(token),
                f"{token.strength} of {token.full_strength}",
                f"{gauge.label} {gauge.value} of {gauge.full}" if gauge else "",
                token.condition,
            ]
            yield Piece(
                token=token,
                classes=" ".join([colour_class(army.colour), *token_states(token, aim)]),
                shape=army.shape,
                transform=_place_in_stack(geometry.origin(square), place, len(stack)),
                bar=_bar(token.strength, token.full_strength),
                gauge_bar=_bar(gauge.value, gauge.full) if gauge else 0,
                label=f"{token.mark}: {', '.join(filter(None, facts))}",
                query=aim.selection.tapping(token.unit).query(),
                trail=" ".join("{},{}".format(*geometry.origin(at)) for at in _trail(token, aim)),
            )


def draw_pins(
    geometry: Geometry, scene: Scene, armies: Mapping[int, ArmyStanding]
) -> Iterator[Pin]:
    crowd: dict[Square, int] = defaultdict(int)
    for marker in scene.markers:
        x, y = geometry.origin(marker.square)
        classes = colour_class(armies[marker.army].colour) if marker.army else ""
        area = geometry.inset(marker.square) if marker.icon == OBJECTIVE else ""
        yield Pin(marker.name, marker.icon, classes, x, y + crowd[marker.square] * 9, area)
        crowd[marker.square] += 1


def token_states(token: Token, aim: Aim) -> list[str]:
    states = {
        "picked": token.unit in (aim.selection.group or {aim.selection.unit}),
        "targeted": any(option.target == token.unit for option in aim.chosen),
        "in-reach": token.unit in aim.in_reach,
        "ready": token.ready,
        "spent": token.spent,
        "hurt": token.strength <= token.full_strength / 2,
        "gone": not token.stands,
    }
    return [state for state, holds in states.items() if holds]


def _bearing(token: Token) -> Iterator[str]:
    if token.facing is not None:
        yield f"facing {FACINGS[token.facing]}"
        if token.twist:
            yield f"twisted {'right' if token.twist > 0 else 'left'}"


def _trail(token: Token, aim: Aim) -> tuple[Square, ...]:
    return aim.chosen[0].path if token == aim.token and aim.chosen else token.trail


def _bar(value: int, full: int) -> int:
    return math.ceil(BAR * min(max(value, 0) / max(full, 1), 1))


def _place_in_stack(origin: Point, place: int, count: int) -> str:
    """Tokens that share a square shrink, so that each can still be seen and tapped."""
    across = math.ceil(math.sqrt(count))
    scale = {1: 1, 2: 0.68}.get(count, 1.1 / across)
    row, column = (place, place) if count == 2 else divmod(place, across)
    gap = SIZE * (1 - scale) / max(across - 1, 1)
    x, y = origin[0] + column * gap, origin[1] + row * gap
    return f"translate({x:.0f} {y:.0f}) scale({scale:.2f})"
