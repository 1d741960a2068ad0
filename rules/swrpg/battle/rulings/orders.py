"""The rulings that are this system's own. In each, whatever is None stays as it is."""

from rules.board import Square
from rules.engine import rulings
from rules.engine.play import Order, Ruling
from rules.swrpg.battle.state import Status
from rules.swrpg.effects import UnitKind


class ChangeUnit(Ruling, frozen=True, kw_only=True):
    unit: int
    name: str | None = None
    losses: int | None = None
    morale: int | None = None
    size: int | None = None
    quality: int | None = None
    armament: int | None = None
    strength: int | None = None  # These three otherwise follow the three above.
    full_morale: int | None = None
    loss_threshold: int | None = None
    kind: UnitKind | None = None
    move: int | None = None
    armor: int | None = None
    defense: int | None = None
    setbacks: int | None = None
    exposed: int | None = None
    acted: bool | None = None
    strip: bool = False  # It loses what activated talents gave it.


class ChangeTalent(Ruling, frozen=True):
    unit: int
    talent: str  # Its key.
    rank: int  # 0 takes it away.


class ChangeCommander(Ruling, frozen=True, kw_only=True):
    unit: int
    dies: bool = False  # The name and the Leadership are then a successor's.
    name: str | None = None
    leadership: int | None = None


class RemoveUnit(Ruling, frozen=True):
    unit: int
    status: Status


class ChangeFate(Ruling, frozen=True):
    """Says what became of a unit that has left."""

    unit: int
    status: Status


class RestoreUnit(Ruling, frozen=True, kw_only=True):
    unit: int
    losses: int | None = None  # None is what it left with, unless that destroyed it.
    morale: int | None = None  # None is what it left with, unless that broke it.
    near: Square | None = None


class MarkObjectives(Ruling, frozen=True):
    corners: tuple[Square, Square]
    marked: bool = True


class ChangeSide(Ruling, frozen=True, kw_only=True):
    side: int
    score: int | None = None
    prepared: bool | None = None


ORDERS: tuple[type[Order], ...] = (
    ChangeUnit,
    ChangeTalent,
    ChangeCommander,
    RemoveUnit,
    ChangeFate,
    RestoreUnit,
    MarkObjectives,
    ChangeSide,
    *rulings.ORDERS,
)
