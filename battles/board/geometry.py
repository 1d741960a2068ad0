"""Where a board's cells lie in its picture. static/js/geometry.js says the same to the browser."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Set
from itertools import groupby

from rules import hexes
from rules.board import VOID, Board, Square

SIZE = 40  # The side of a token, and of a square, in the picture's units.

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # Left, top, width and height.


class Geometry(ABC):
    name: str
    corners: tuple[Point, ...]  # From a cell's centre, clockwise. Side 0 starts at the first.
    tile: Box  # What a pattern repeats.
    level_marks: tuple[Point, ...]  # Where each cell of a tile has its height written.

    def __init__(self, board: Board) -> None:
        self.board = board

    @property
    @abstractmethod
    def size(self) -> Point: ...

    @abstractmethod
    def centre(self, square: Square) -> Point: ...

    @abstractmethod
    def neighbours(self, square: Square) -> list[Square]:
        """The cell beyond each side, on the board or off it."""

    @abstractmethod
    def area(self, squares: Iterable[Square]) -> str:
        """A path that covers these cells, which come row by row."""

    @abstractmethod
    def inset(self, square: Square) -> str:
        """A path just inside a cell."""

    @abstractmethod
    def grid(self) -> str: ...

    @property
    def swatch(self) -> str:
        """The `viewBox` that shows a terrain's pattern in the first cell."""
        return "{} {} {size} {size}".format(*self.origin((0, 0)), size=SIZE)

    def origin(self, square: Square) -> Point:
        """The top left of a token that stands here."""
        x, y = self.centre(square)
        return x - SIZE // 2, y - SIZE // 2

    def side(self, square: Square, side: int) -> str:
        x, y = self.centre(square)
        start, end = self.corners[side], self.corners[(side + 1) % len(self.corners)]
        return f"M{x + start[0]} {y + start[1]}l{end[0] - start[0]} {end[1] - start[1]}"

    def cells(self) -> list[Square]:
        """Those that are part of the map, row by row."""
        board = self.board
        return [board.square(index) for index, key in enumerate(board.terrain) if key != VOID]

    def borders(self, squares: Set[Square]) -> Iterator[tuple[Square, int, Square]]:
        """Each side that two of these cells share, once, and the cell beyond it."""
        for square in sorted(squares):
            for side, beyond in enumerate(self.neighbours(square)):
                if beyond > square and beyond in squares:
                    yield square, side, beyond

    def rim(self, squares: Set[Square]) -> str:
        """A path round the outside of these cells."""
        return "".join(
            self.side(square, side)
            for square in sorted(squares)
            for side, beyond in enumerate(self.neighbours(square))
            if beyond not in squares
        )


class Squares(Geometry):
    name = "squares"
    corners = ((-20, -20), (20, -20), (20, 20), (-20, 20))
    tile = (0, 0, SIZE, SIZE)
    level_marks = ((38, 38),)

    @property
    def size(self) -> Point:
        return self.board.width * SIZE, self.board.height * SIZE

    def centre(self, square: Square) -> Point:
        return square[0] * SIZE + SIZE // 2, square[1] * SIZE + SIZE // 2

    def neighbours(self, square: Square) -> list[Square]:
        x, y = square
        return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]

    def area(self, squares: Iterable[Square]) -> str:
        parts = []
        for _, group in groupby(enumerate(squares), lambda at: (at[1][0] - at[0], at[1][1])):
            run = [square for _, square in group]
            (x, y), length = self.origin(run[0]), len(run) * SIZE
            parts.append(f"M{x} {y}h{length}v{SIZE}h-{length}z")
        return "".join(parts)

    def inset(self, square: Square) -> str:
        x, y = self.origin(square)
        return f"M{x + 6} {y + 2}h28q4 0 4 4v28q0 4-4 4h-28q-4 0-4-4v-28q0-4 4-4z"

    def grid(self) -> str:
        width, height = self.size
        columns = "".join(f"M{x} 0v{height}" for x in range(SIZE, width, SIZE))
        return columns + "".join(f"M0 {y}h{width}" for y in range(SIZE, height, SIZE))


class Hexes(Geometry):
    """Each is 56 by 48, which is within a hundredth of regular and keeps every corner whole."""

    name = "hexes"
    corners = ((-14, -24), (14, -24), (28, 0), (14, 24), (-14, 24), (-28, 0))
    tile = (7, 0, 84, 48)  # A hex in the middle of its left half, and two halves in its right.
    level_marks = ((39, 27), (81, 3), (81, 51), (-3, 3), (-3, 51))

    @property
    def size(self) -> Point:
        return self.board.width * 42 + 14, self.board.height * 48 + 24

    def centre(self, square: Square) -> Point:
        x, y = square
        return x * 42 + 28, y * 48 + (48 if x % 2 else 24)

    def neighbours(self, square: Square) -> list[Square]:
        return hexes.neighbours(square)

    def area(self, squares: Iterable[Square]) -> str:
        centres = map(self.centre, squares)
        return "".join(f"M{x - 14} {y - 24}h28l14 24-14 24h-28l-14-24z" for x, y in centres)

    def inset(self, square: Square) -> str:
        x, y = self.centre(square)
        return f"M{x - 13} {y - 22}h26l13 22-13 22h-26l-13-22z"

    def grid(self) -> str:
        cells = set(self.cells())
        inner = "".join(self.side(square, side) for square, side, _ in self.borders(cells))
        return inner + self.rim(cells)


def geometry_of(board: Board) -> Geometry:
    return Hexes(board) if board.hexes else Squares(board)
