"""The ground of one cell, for whoever taps it or the unit that stands there."""

from collections.abc import Sequence
from dataclasses import dataclass

from battles.board.geometry import geometry_of
from rules.board import VOID, Board, Square, Terrain


@dataclass(frozen=True)
class Place:
    name: str
    terrain: Terrain
    height: int
    outline: str
    is_plain: bool  # Its terrain is the one that a blank map has.


def place_at(board: Board, terrains: Sequence[Terrain], square: Square) -> Place | None:
    """None off the map."""
    key = board.terrain_at(square) if board.holds(square) else VOID
    terrain = next((each for each in terrains if each.key == key), None)
    if terrain is None or key == VOID:
        return None
    return Place(
        name=board.name_of(square),
        terrain=terrain,
        height=board.height_at(square),
        outline=geometry_of(board).inset(square),
        is_plain=terrain == terrains[0],
    )
