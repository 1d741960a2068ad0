"""The part of the map that never changes: land, relief and towns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from rules.azgaar.cells import FORESTS, HILLS, MOUNTAINS, SEA_LEVEL, Cells
from rules.azgaar.world import Burg, Gazetteer, Scale, State

SIGNS_ACROSS = 80  # A fine map is thinned to about this many signs of relief from side to side.
# Each is drawn from the middle of its cell, in tenths of the space between signs.
SIGNS = {
    "woods": ((0, 3), (0, -1.5), (-1.8, 0), (1.8, -4), (1.8, 4), (-1.8, 0)),
    "hills": ((-3.5, 1), (2, -2), (3, 0), (2, 2)),
    "mountains": ((-4.5, 3), (4, -7), (2, 3.5), (1, -1.2), (2.5, 4.7)),
}


@dataclass(frozen=True)
class Land:
    number: int
    outline: str
    colour: str  # Neutral land has none.


def lands_of(outlines: Mapping[int, str], states: Iterable[State]) -> list[Land]:
    colours = {state.id: state.colour for state in states}
    return [Land(number, path, colours.get(number, "")) for number, path in outlines.items()]


def towns_of(gazetteer: Gazetteer) -> list[Burg]:
    """Those that most deserve room on the map come first."""
    return sorted(gazetteer.burgs.values(), key=lambda town: (not town.capital, -town.population))


def relief_of(cells: Cells | None, scale: Scale) -> dict[str, str]:
    """SVG path data for each kind of sign."""
    if cells is None:
        return {}
    space = max(scale.width, scale.height) / SIGNS_ACROSS
    squares = cells.x // space * (SIGNS_ACROSS + 1) + cells.y // space
    _, shown = np.unique(squares, return_index=True)
    height = cells.height[shown]
    kinds = {
        "woods": (height >= SEA_LEVEL) & (height < HILLS) & np.isin(cells.biome[shown], FORESTS),
        "hills": (height >= HILLS) & (height < MOUNTAINS),
        "mountains": height >= MOUNTAINS,
    }
    return {
        kind: _signs(kind, cells, shown[chosen].tolist(), space) for kind, chosen in kinds.items()
    }


def _signs(kind: str, cells: Cells, chosen: list[int], space: float) -> str:
    (left, top), *strokes = ((x * space / 10, y * space / 10) for x, y in SIGNS[kind])
    sign = "l" + " ".join(f"{x:.1f},{y:.1f}" for x, y in strokes)
    return "".join(f"M{cells.x[at] + left:.0f},{cells.y[at] + top:.0f}{sign}" for at in chosen)
