"""What can be ordered. These come from the browser, so nothing in them is trusted."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.board import Square
from rules.engine.play import Order, Ruling


class Place(Ruling, frozen=True):
    unit: int
    square: Square


class DeployAutomatically(Ruling, frozen=True):
    pass


class Begin(Ruling, frozen=True):
    pass


class RollInitiative(Order, frozen=True):
    pass


class Move(Order, frozen=True):
    """It is a free Move if the unit has one that serves, and otherwise a maneuver."""

    unit: int
    square: Square
    passengers: tuple[tuple[int, Square], ...] = ()  # Each, and where it is set down.


class Extra(Struct, frozen=True, omit_defaults=True):
    """The dice that the GM adds to an Attack. A number below 0 takes dice away."""

    ability: int = 0
    proficiency: int = 0
    boost: int = 0
    difficulty: int = 0
    challenge: int = 0
    setback: int = 0
    upgrades: int = 0  # Of the attacker's dice.
    target_upgrades: int = 0


class Attack(Order, frozen=True):
    unit: int
    target: int
    tag: str = ""
    extra: Extra | None = None

    @property
    def needs_referee(self) -> bool:
        return self.extra is not None


class Twist(StrEnum):
    """What a Triumph does to the target, or a Despair to the attacker."""

    LOSSES = auto()
    MORALE = auto()
    STRIP = auto()
    STORY = auto()


class Spend(Order, frozen=True):
    """How the symbols of the Attack just rolled are spent. `Spend()` is the default."""

    restore: int | None = None  # Advantage for the attacker's Morale. None is all that it can use.
    boosts: int = 0  # Any advantage left after these is Morale damage to the target.
    setbacks: int = 0
    losses: int = 0  # Any threat left after these is Morale damage to the attacker.
    triumphs: tuple[Twist, ...] = ()  # Those that are not listed cause Losses.
    despairs: tuple[Twist, ...] = ()
    note: str = ""  # The story of a Triumph or a Despair.
    waive_advantage: bool = False  # What is left is lost instead.
    waive_threat: bool = False
    yielding: tuple[int, ...] = ()  # The units that, if lost, are taken instead of fleeing.

    @property
    def needs_referee(self) -> bool:
        return self.waive_threat or bool(self.yielding)


class Use(Order, frozen=True):
    """Spend a maneuver or an action on a talent."""

    unit: int
    power: str  # A `Power.key`.


class Rally(Order, frozen=True):
    unit: int


class Withdraw(Order, frozen=True):
    unit: int


class Pass(Order, frozen=True):
    """Give up a unit's turn, or what is left of it."""

    unit: int


class Concede(Order, frozen=True):
    """The side whose turn it is gives up the battle."""


UnitOrder = Move | Attack | Use | Rally | Withdraw | Pass

ORDERS: tuple[type[Order], ...] = (
    Place,
    DeployAutomatically,
    Begin,
    RollInitiative,
    Move,
    Attack,
    Spend,
    Use,
    Rally,
    Withdraw,
    Pass,
    Concede,
)
