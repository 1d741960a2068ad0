"""Squares and blocks of a board, as the GM's rulings name and change them."""

from collections.abc import Sequence
from math import dist

from msgspec.structs import replace

from rules import hexes
from rules.board import VOID, Board, Square, Terrain, square_name
from rules.engine.changes import Change, changes_between
from rules.engine.play import IllegalOrder
from rules.engine.rulings import ChangeGround
from rules.words import listed

HIGHEST = 9  # That the GM can raise a square, and as deep.
Block = tuple[Square, Square]  # The north-west corner, then the south-east.


def cell_on(board: Board, square: Square) -> int:
    if not board.holds(square) or board.terrain_at(square) == VOID:
        raise IllegalOrder(f"That {board.cell_word} is not on the map.")
    return board.index(square)


def cells_around(board: Board, middle: int) -> list[int]:
    """Every cell of the map, the nearest to this one first."""
    square = board.square(middle)
    cells = [cell for cell, key in enumerate(board.terrain) if key != VOID]
    if board.hexes:
        return sorted(cells, key=lambda cell: hexes.distance(board.square(cell), square))
    return sorted(cells, key=lambda cell: dist(board.square(cell), square))


def cells_between(board: Board, block: Block) -> set[int]:
    """The part of a block that is on the map, so that no file can ask for a vast one."""
    (west, north), (east, south) = block
    return {
        board.index((x, y))
        for x in range(max(0, west), min(board.width, east + 1))
        for y in range(max(0, north), min(board.height, south + 1))
        if board.terrain_at((x, y)) != VOID
    }


def block_on(board: Board, corners: tuple[Square, Square]) -> Block:
    """Takes any two opposite corners."""
    for corner in corners:
        cell_on(board, corner)
    xs, ys = zip(*corners, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def block_name(block: Block, board: Board | None = None) -> str:
    """Hexes can only be named by their board."""
    return ":".join(dict.fromkeys(map(board.name_of if board else square_name, block)))


def survey(
    board: Board, order: ChangeGround, terrains: Sequence[Terrain]
) -> tuple[Block, tuple[Change, ...]]:
    """The block that a ruling names and what it would change there, or `IllegalOrder`."""
    names = {terrain.key: terrain.name for terrain in terrains}
    block = block_on(board, order.corners)
    if order.terrain is not None and order.terrain not in names:
        raise IllegalOrder("These rules have no such terrain.")
    if order.terrain == VOID:
        raise IllegalOrder(f"A ruling cannot take {board.cells_word} off the map.")
    if order.height is not None and abs(order.height) > HIGHEST:
        raise IllegalOrder(f"A {board.cell_word}'s height is from {-HIGHEST} to {HIGHEST}.")
    cells = cells_between(board, block)
    before = {
        "terrain": listed(sorted({names[board.terrain[cell]] for cell in cells})),
        "height": listed(map(str, sorted({board.heights[cell] for cell in cells}))),
    }
    after = {} if order.terrain is None else {"terrain": names[order.terrain]}
    if order.height is not None:
        after["height"] = str(order.height)
    return block, changes_between(before, after)


def reshaped(board: Board, block: Block, terrain: str | None, height: int | None = None) -> Board:
    keys, heights = list(board.terrain), list(board.heights)
    for cell in cells_between(board, block):
        keys[cell] = terrain or keys[cell]
        heights[cell] = heights[cell] if height is None else height
    # A new terrain starts with its own figures, not with those of the building that stood there.
    features = tuple(kept for kept in board.features if keys[kept.cell] == board.terrain[kept.cell])
    return replace(board, terrain=tuple(keys), heights=tuple(heights), features=features)
