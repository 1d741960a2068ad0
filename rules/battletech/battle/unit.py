"""A 'Mech or a transport in a battle."""

from enum import StrEnum, auto

from msgspec import Struct, field

from rules.battletech.damage import Damage
from rules.battletech.record_sheet import RecordSheet

NOWHERE = -1  # The cell of whatever is not on the board.


class Status(StrEnum):
    ACTIVE = auto()
    LEFT = auto()  # By its home edge.
    ESCAPED = auto()  # By the edge that its mission asks for.
    ABANDONED = auto()
    DESTROYED = auto()


class Mode(StrEnum):
    STAND = auto()
    WALK = auto()
    RUN = auto()
    JUMP = auto()


class Movement(Struct, frozen=True):
    mode: Mode = Mode.STAND
    hexes: int = 0  # As they count for its target movement modifier.


class Target(Struct, frozen=True, omit_defaults=True):
    """A unit, or else the building or marker in a cell."""

    unit: int | None = None
    cell: int = NOWHERE


class Unit(Struct, kw_only=True, omit_defaults=True):
    id: int
    army: int
    side: int
    name: str
    mark: str
    icon: str
    sheet: RecordSheet
    damage: Damage = field(default_factory=Damage)
    status: Status = Status.ACTIVE

    cell: int = NOWHERE
    facing: int = 0  # Hexsides clockwise from north.
    twist: int = 0  # -1 is to its left.
    prone: bool = False
    wading: int = 0  # The depth of the water that it stands in.
    movement: Movement = Movement()  # This turn's once it has moved, and until then the last.
    acted: bool = False  # In this phase.
    target: Target | None = None  # What the tables last picked for it.

    heat: int = 0
    shut_down: bool = False
    unconscious: bool = False
