"""What can be ordered. These come from the browser, so nothing in them is trusted."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.battletech.battle.unit import Mode, Target
from rules.battletech.record_sheet import Location
from rules.board import Square
from rules.engine.play import Order, Ruling


class Place(Ruling, frozen=True):
    unit: int
    square: Square
    facing: int


class DeployAutomatically(Ruling, frozen=True):
    pass


class Begin(Ruling, frozen=True):
    pass


class RollInitiative(Order, frozen=True):
    pass


class Move(Order, frozen=True):
    """By the route that `ground.reach` gives for this mode, hex and facing."""

    unit: int
    mode: Mode
    square: Square
    facing: int
    drop: bool = False  # It ends by dropping prone, for 1 MP more.


class StandUp(Order, frozen=True):
    """One try. With MP left after a success, the unit's move goes on as `State.go`."""

    unit: int
    mode: Mode
    facing: int


class Leave(Order, frozen=True):
    """Go to this hex on the edge, and off the map for 1 MP more."""

    unit: int
    mode: Mode
    square: Square


class Charge(Order, frozen=True):
    """Go to this hex, which is next to the target, and face it."""

    unit: int
    target: int
    mode: Mode
    square: Square


class DeathFromAbove(Order, frozen=True):
    unit: int
    target: int


class Aim(Struct, frozen=True, omit_defaults=True):
    mount: int  # Its index on the record sheet.
    target: Target
    double: bool = False  # An Ultra autocannon fires twice.
    cluster: bool = False  # An LB-X autocannon fires pellets.


class Fire(Order, frozen=True):
    """A unit's whole declaration. The first weapon's target is its primary one."""

    unit: int
    aims: tuple[Aim, ...] = ()
    twist: int = 0
    # Only the forecast and the form read these.
    tapped: Target | None = None  # Whose sums to show, even if no weapon bears.
    split: bool = False  # Each weapon is offered a target of its own.

    @property
    def subject(self) -> Target | None:
        return self.tapped or (self.aims[0].target if self.aims else None)


class Manner(StrEnum):
    PUNCH = auto()
    KICK = auto()
    HATCHET = auto()


class Strike(Order, frozen=True):
    unit: int
    target: Target
    manner: Manner
    limbs: tuple[Location, ...]  # One, or both arms for punches.


class Pass(Order, frozen=True):
    """Stand still, end a move, hold fire or make no physical attack, as the phase has it."""

    unit: int


class ByTables(Order, frozen=True):
    """Roll for what this unit does in this phase, and do it."""

    unit: int


class Proceed(Order, frozen=True):
    """The next step that holds no choice: one unit's attack, the heat phase or the end phase."""


class Concede(Order, frozen=True):
    """The side that is to act gives up the battle."""


MoveOrder = Move | StandUp | Leave | Charge | DeathFromAbove
UnitOrder = MoveOrder | Fire | Strike | Pass | ByTables

ORDERS: tuple[type[Order], ...] = (
    Place,
    DeployAutomatically,
    Begin,
    RollInitiative,
    Move,
    StandUp,
    Leave,
    Charge,
    DeathFromAbove,
    Fire,
    Strike,
    Pass,
    ByTables,
    Proceed,
    Concede,
)
