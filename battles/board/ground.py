"""The parts of the board's picture that do not move: terrain, slopes and the grid."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from battles.board.geometry import SIZE, Geometry, geometry_of
from rules.board import ROAD, VOID, Board, Square, Terrain, column_name
from rules.engine.codec import encode

STEEPEST_DRAWN = 4
CAPTION_DROP = 21  # Below a cell's centre, and so mostly clear of a token.
CAPTION_LINE = 7

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Label:
    text: str
    x: int
    y: int


@dataclass(frozen=True)
class Level:
    height: int
    path: str

    @property
    def shade(self) -> str:
        """How strongly it is tinted."""
        return f"{min(0.1 + 0.07 * abs(self.height), 0.55):.2f}"


@dataclass(frozen=True)
class Ground:
    geometry: Geometry
    width: int
    height: int
    terrain: dict[str, str]  # One path for each kind.
    levels: list[Level]  # Each height but 0.
    slopes: dict[int, str]  # The edges between heights, by steepness.
    roads: str
    grid: str
    seams: str  # Where sheets meet.
    labels: list[Label]  # Of rows and columns. The browser names the hexes that are in view.
    captions: list[Label]
    layout: str  # What the browser needs to name them, as JSON.
    digest: str


@lru_cache(maxsize=64)
def draw_ground(board: Board, terrains: tuple[Terrain, ...] = ()) -> Ground:
    """Given the terrains, it prints their measures too."""
    geometry = geometry_of(board)
    width, height = geometry.size
    levels = _areas(geometry, board.height_at)
    return Ground(
        geometry=geometry,
        width=width,
        height=height,
        terrain=_areas(geometry, board.terrain_at),
        levels=[Level(level, path) for level, path in levels.items() if level],
        slopes=_slopes(geometry),
        roads=_roads(geometry),
        grid=geometry.grid(),
        seams=_seams(geometry),
        labels=[] if board.hexes else _margins(board),
        captions=list(_captions(geometry, terrains)),
        layout=_layout(board),
        digest=f"{zlib.crc32(encode(board).encode()):x}",
    )


def _areas(geometry: Geometry, kind_at: Callable[[Square], Kind]) -> dict[Kind, str]:
    """The cells of each kind as one path."""
    cells: dict[Kind, list[Square]] = defaultdict(list)
    for square in geometry.cells():
        cells[kind_at(square)].append(square)
    return {kind: geometry.area(squares) for kind, squares in cells.items()}


def _slopes(geometry: Geometry) -> dict[int, str]:
    height_at = geometry.board.height_at
    edges: dict[int, list[str]] = defaultdict(list)
    for square, side, beyond in geometry.borders(set(geometry.cells())):
        if rise := abs(height_at(square) - height_at(beyond)):
            edges[min(rise, STEEPEST_DRAWN)].append(geometry.side(square, side))
    return {rise: "".join(parts) for rise, parts in edges.items()}


def _roads(geometry: Geometry) -> str:
    """From centre to centre. Each cell has a dot too, so that a lone one shows."""
    board = geometry.board
    cells = {board.square(each.cell) for each in board.features if each.key == ROAD and each.amount}
    cells |= {square for square in geometry.cells() if board.terrain_at(square) == ROAD}
    stretches = [(square, square) for square in sorted(cells)]
    stretches += [(square, beyond) for square, _, beyond in geometry.borders(cells)]
    return "".join(
        "M{} {}L{} {}".format(*geometry.centre(start), *geometry.centre(end))
        for start, end in stretches
    )


def _seams(geometry: Geometry) -> str:
    if len(geometry.board.sheets) < 2:
        return ""
    sheets = {square: geometry.board.sheet_at(square) for square in geometry.cells()}
    return "".join(
        geometry.side(square, side)
        for square, side, beyond in geometry.borders(sheets.keys())
        if sheets[square] is not sheets[beyond]
    )


def _layout(board: Board) -> str:
    voids = [cell for cell, key in enumerate(board.terrain) if key == VOID]
    return encode(
        {"width": board.width, "height": board.height, "sheets": board.sheets, "voids": voids}
    )


def _margins(board: Board) -> list[Label]:
    return [
        *(Label(column_name(x), x * SIZE + 2, 8) for x in range(board.width)),
        *(Label(str(y + 1), 2, y * SIZE + 8) for y in range(1, board.height)),
    ]


def _captions(geometry: Geometry, terrains: tuple[Terrain, ...]) -> Iterator[Label]:
    board = geometry.board
    measures = {terrain.key: terrain.measures for terrain in terrains}
    amounts = {(feature.cell, feature.key): feature.amount for feature in board.features}
    for cell, key in enumerate(board.terrain):
        for line, measure in enumerate(reversed(measures.get(key, ()))):
            x, y = geometry.centre(board.square(cell))
            amount = amounts.get((cell, measure.key), measure.usual)
            yield Label(f"{measure.prefix}{amount}", x, y + CAPTION_DROP - line * CAPTION_LINE)
