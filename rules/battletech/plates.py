"""The outlines on a record sheet's diagram, and the pips inside them. A figure is 300 by 340."""

from math import ceil
from typing import NamedTuple

from rules.battletech.record_sheet import Location

WIDTH = 300
WIDEST_PITCH = 11.0
CAPTION = 17  # The room above the pips for a location's name and number.

Point = tuple[int, int]


class Shape(NamedTuple):
    corners: tuple[Point, ...]
    x: int  # The middle of the panel that holds its caption and pips.
    top: int
    width: int
    height: int

    @property
    def points(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.corners)

    @property
    def middle(self) -> int:
        return self.top + self.height // 2

    def mirrored(self) -> "Shape":
        corners = tuple((WIDTH - x, y) for x, y in self.corners)
        return self._replace(corners=corners, x=WIDTH - self.x)


def _both_sides(*left: Point) -> tuple[Point, ...]:
    return (*left, *((WIDTH - x, y) for x, y in reversed(left)))


_TORSO = ((62, 40), (106, 40), (118, 62), (118, 168), (86, 168), (62, 146))
_ARM = ((22, 48), (58, 54), (58, 132), (52, 142), (52, 204), (42, 226), (14, 226), (3, 204))
_LEG = ((84, 172), (118, 172), (133, 204), (133, 262), (126, 272), (126, 314), (136, 337))
_SIDES = {
    (Location.LT, Location.RT): Shape(_TORSO, 90, 56, 50, 92),
    (Location.LA, Location.RA): Shape((*_ARM, (3, 68)), 28, 70, 44, 132),
    (Location.LL, Location.RL): Shape((*_LEG, (54, 337), (72, 312), (72, 200)), 100, 196, 50, 122),
}
MECH = {
    Location.HD: Shape(_both_sides((136, 2), (122, 14), (122, 48), (128, 58)), 150, 9, 36, 47),
    Location.CT: Shape(_both_sides((122, 62), (122, 168), (137, 200)), 150, 66, 52, 108),
    **{left: shape for (left, _), shape in _SIDES.items()},
    **{right: shape.mirrored() for (_, right), shape in _SIDES.items()},
}
_TRACK = Shape(((34, 44), (48, 30), (92, 30), (92, 316), (48, 316), (34, 302)), 63, 130, 50, 80)
HULL = {
    Location.FRONT: Shape(_both_sides((118, 6), (97, 36), (97, 130)), 150, 44, 60, 70),
    Location.LEFT: _TRACK,
    Location.RIGHT: _TRACK.mirrored(),
    Location.REAR: Shape(_both_sides((97, 135), (97, 326), (107, 336)), 150, 200, 60, 70),
}


class Plate(NamedTuple):
    """One location's armour or structure."""

    at: Location
    shape: Shape
    full: int
    left: int
    is_gone: bool

    @property
    def state(self) -> str:
        if self.is_gone:
            return "gone"
        if self.left == self.full:
            return "whole"
        return "worn" if 2 * self.left > self.full else "thin" if self.left else "bare"

    @property
    def pips_left(self) -> str:
        return self._path(range(self.full - self.left, self.full))

    @property
    def pips_lost(self) -> str:
        return self._path(range(self.full - self.left))

    def _path(self, pips: range) -> str:
        """Circles in the roomiest grid that the panel has space for."""
        shape, count = self.shape, max(self.full, 1)

        def pitch_of(columns: int) -> float:
            rows = ceil(count / columns)
            return min(shape.width / columns, (shape.height - CAPTION) / rows, WIDEST_PITCH)

        columns = max(range(min(count, 12), 0, -1), key=pitch_of)
        pitch = pitch_of(columns)
        radius = round(pitch * 0.39, 1)
        arcs = "".join(f"a{radius} {radius} 0 1 0 {way * radius:.1f} 0" for way in (2, -2))
        circles = []
        for pip in pips:
            row, column = divmod(pip, columns)
            in_row = min(columns, count - row * columns)
            x = shape.x + (column - (in_row - 1) / 2) * pitch - radius
            circles.append(f"M{x:.1f} {shape.top + CAPTION + (row + 0.5) * pitch:.1f}{arcs}")
        return "".join(circles)
