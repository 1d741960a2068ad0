"""The parts of the board's picture that do not move: terrain, slopes and the grid."""

import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from rules.board import Board, column_name
from rules.engine.codec import encode

SIZE = 40  # The side of a square, in the picture's units.
STEEPEST_DRAWN = 4

Kind = TypeVar("Kind", bound=Hashable)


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
    width: int
    height: int
    terrain: dict[str, str]  # One path for each kind.
    levels: list[Level]  # Each height but 0.
    slopes: dict[int, str]  # The edges between heights, by steepness.
    grid: str
    labels: list[Label]
    digest: str


@lru_cache(maxsize=64)
def draw_ground(board: Board) -> Ground:
    width, height = board.width * SIZE, board.height * SIZE
    columns = "".join(f"M{x} 0v{height}" for x in range(SIZE, width, SIZE))
    rows = "".join(f"M0 {y}h{width}" for y in range(SIZE, height, SIZE))
    levels = _areas(board, board.heights)
    return Ground(
        width=width,
        height=height,
        terrain=_areas(board, board.terrain),
        levels=[Level(level, path) for level, path in levels.items() if level],
        slopes=_slopes(board),
        grid=columns + rows,
        digest=f"{zlib.crc32(encode(board).encode()):x}",
        labels=[
            *(Label(column_name(x), x * SIZE + 2, 8) for x in range(board.width)),
            *(Label(str(y + 1), 2, y * SIZE + 8) for y in range(1, board.height)),
        ],
    )


def _areas(board: Board, kinds: Iterable[Kind]) -> dict[Kind, str]:
    """The squares of each kind as one path, a run of squares at a time."""
    paths: dict[Kind, list[str]] = defaultdict(list)
    runs = groupby(enumerate(kinds), lambda item: (item[0] // board.width, item[1]))
    for (y, kind), run in runs:
        indexes = [index for index, _ in run]
        x, length = indexes[0] % board.width, len(indexes) * SIZE
        paths[kind].append(f"M{x * SIZE} {y * SIZE}h{length}v{SIZE}h-{length}z")
    return {kind: "".join(parts) for kind, parts in paths.items()}


def _slopes(board: Board) -> dict[int, str]:
    edges: dict[int, list[str]] = defaultdict(list)
    for index, height in enumerate(board.heights):
        x, y = board.square(index)
        for behind, stroke in (((x - 1, y), "v"), ((x, y - 1), "h")):
            if board.holds(behind) and (rise := abs(height - board.height_at(behind))):
                edges[min(rise, STEEPEST_DRAWN)].append(f"M{x * SIZE} {y * SIZE}{stroke}{SIZE}")
    return {rise: "".join(parts) for rise, parts in edges.items()}
