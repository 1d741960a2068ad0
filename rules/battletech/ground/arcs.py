"""Firing arcs (G10) and the side that an attack strikes (G11)."""

from enum import StrEnum, auto

from rules.battletech.tables import Side


class Arc(StrEnum):
    FORWARD = auto()
    RIGHT = auto()  # Only the right arm's weapons bear.
    REAR = auto()  # Only rear-mounted ones.
    LEFT = auto()


def arc_of(bearing: int, facing: int) -> Arc:
    """Where a target on this bearing lies. The facing is the torso's, or for legs the feet's."""
    angle = (bearing - 60 * facing) % 360
    if angle <= 60 or angle >= 300:
        return Arc.FORWARD
    if angle <= 120:
        return Arc.RIGHT
    return Arc.REAR if angle < 240 else Arc.LEFT


def side_struck(bearing: int, facing: int, *, vehicle: bool = False) -> Side:
    """The bearing is from the attacker to the target, and the facing that of the target's feet."""
    angle = (bearing + 180 - 60 * facing) % 360
    front = 30 if vehicle else 90
    if angle <= front or angle >= 360 - front:
        return Side.FRONT
    if angle <= 150:
        return Side.RIGHT
    return Side.REAR if angle < 210 else Side.LEFT


def degrees_off(bearing: int, facing: int) -> int:
    """How far a bearing is from straight ahead, 0 to 180."""
    return abs((bearing - 60 * facing + 180) % 360 - 180)
