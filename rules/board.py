"""The ground that a battle is fought on."""

import re
from collections.abc import Mapping
from string import ascii_uppercase

from msgspec import Struct

Square = tuple[int, int]  # (x, y) from the top left.

VOID = "void"  # The terrain of a cell that is no part of the map.
ROAD = "road"  # A terrain, or a feature of another, that is drawn joined to its neighbours.
HEX_NAME = re.compile(r"(?P<label>[A-Z]*)[- ]?(?P<column>100|[0-9]{2})(?P<row>100|[0-9]{2})")


class Measure(Struct, frozen=True):
    """A figure that is printed on every cell of a terrain: `Measure("depth", "Depth ", 1)`."""

    key: str  # Of the `Feature` that overrides it.
    prefix: str
    usual: int


class Terrain(Struct, frozen=True):
    key: str
    name: str
    effect: str  # What it does, for the map's key.
    measures: tuple[Measure, ...] = ()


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

    def holds(self, square: Square) -> bool:
        x, y = square[0] - self.corner[0], square[1] - self.corner[1]
        return 0 <= x < self.width and 0 <= y < self.height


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

    def sheet_at(self, square: Square) -> MapSheet | None:
        return next((sheet for sheet in self.sheets if sheet.holds(square)), None)

    @property
    def example_name(self) -> str:
        return self.name_of((2, 3))

    @property
    def cell_word(self) -> str:
        return "hex" if self.hexes else "square"

    @property
    def cells_word(self) -> str:
        return "hexes" if self.hexes else "squares"

    def name_of(self, square: Square) -> str:
        """A square is "C4". A hex is "0412", or "B-0412" on one of several sheets."""
        if not self.hexes:
            return square_name(square)
        sheet = self.sheet_at(square)
        left, top = sheet.corner if sheet else (0, 0)
        number = f"{square[0] - left + 1:02}{square[1] - top + 1:02}"
        return f"{sheet.label}-{number}" if sheet and len(self.sheets) > 1 else number

    def named(self, text: str) -> Square | None:
        """The square of this board that has that name, in any letter case."""
        square = self._hex_named(text) if self.hexes else square_named(text)
        return square if square and self.holds(square) else None

    def _hex_named(self, text: str) -> Square | None:
        if not (name := HEX_NAME.fullmatch(text.strip().upper())):
            return None
        x, y = int(name["column"]) - 1, int(name["row"]) - 1
        if not name["label"]:
            # Among several sheets, a bare number could be on any of them.
            return None if self.sheet_at((x, y)) and len(self.sheets) > 1 else (x, y)
        for sheet in self.sheets:
            square = sheet.corner[0] + x, sheet.corner[1] + y
            if sheet.label.upper() == name["label"] and sheet.holds(square):
                return square
        return None


class Map(Struct, frozen=True):
    """A board that ships with a rule system."""

    key: str
    name: str
    description: str
    board: Board


def board_from_text(text: str, legend: Mapping[str, str]) -> Board:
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
