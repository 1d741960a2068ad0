"""The ground that a battle is fought on."""

from collections.abc import Mapping
from string import ascii_uppercase

from msgspec import Struct

Square = tuple[int, int]  # (x, y) from the top left.


class Terrain(Struct, frozen=True):
    key: str
    name: str
    effect: str  # What it does, for the map's key.


class Feature(Struct, frozen=True, array_like=True):
    """A figure of one cell that its terrain does not give, such as a building's strength."""

    cell: int
    key: str
    amount: int


class MapSheet(Struct, frozen=True):
    """One of the sheets that a board is joined from. Its hexes are named as in "B-0412"."""

    label: str
    corner: Square
    width: int
    height: int


class Board(Struct, frozen=True, omit_defaults=True):
    """A rectangle of terrain keys and heights, row by row."""

    width: int
    height: int
    terrain: tuple[str, ...]
    heights: tuple[int, ...]
    hexes: bool = False  # Flat-topped, with every second column half a hex lower.
    features: tuple[Feature, ...] = ()
    sheets: tuple[MapSheet, ...] = ()

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def index(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def square(self, index: int) -> Square:
        return index % self.width, index // self.width

    def terrain_at(self, square: Square) -> str:
        return self.terrain[self.index(square)]

    def height_at(self, square: Square) -> int:
        return self.heights[self.index(square)]


class Map(Struct, frozen=True):
    """A board that ships with a rule system."""

    key: str
    name: str
    description: str
    board: Board


def drawn(text: str, legend: Mapping[str, str]) -> Board:
    """Read a board whose squares are a terrain's symbol and, above ground level, a height."""
    rows = [line.split() for line in text.strip().splitlines()]
    squares = [square for row in rows for square in row]
    return Board(
        width=len(rows[0]),
        height=len(rows),
        terrain=tuple(legend[square[0]] for square in squares),
        heights=tuple(int(square[1:] or 0) for square in squares),
    )


def column_name(x: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    ahead, letter = divmod(x, 26)
    return (column_name(ahead - 1) if ahead else "") + ascii_uppercase[letter]


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def square_named(name: str) -> Square | None:
    """The square called "C4", or None if that is no square's name."""
    name = name.strip().upper()
    letters = name.rstrip("0123456789")
    digits = name[len(letters) :]
    if not (letters.isascii() and letters.isalpha() and 0 < len(digits) <= 4):
        return None
    x = 0
    for letter in letters:
        x = x * 26 + ascii_uppercase.index(letter) + 1
    return x - 1, int(digits) - 1
