"""The vocabulary of play: orders go in, events come out."""

from collections.abc import Collection
from enum import StrEnum

from msgspec import Struct

from rules.board import Square
from rules.exhibit import Exhibit
from rules.questions import Question
from rules.refusal import Refusal
from rules.sheets import Profile


class IllegalOrder(Refusal):
    """The rules forbid this order. The message says why, in a player's words."""


def refuse(why: str) -> None:
    """Raise the answer of a `why_...` function, if it gave one."""
    if why:
        raise IllegalOrder(why)


class Order(Struct, frozen=True, tag=True, omit_defaults=True):
    """Something that an army decides. The class name is stored, so it never changes."""

    @property
    def needs_referee(self) -> bool:
        return False

    @property
    def addressee(self) -> int | None:
        """The unit that it is given to, which every such order keeps in a field called `unit`."""
        return getattr(self, "unit", None)


class Ruling(Order, frozen=True):
    """An order that only the GM may give, at any point in the battle."""

    @property
    def needs_referee(self) -> bool:
        return True


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    """A fact, with its outcome and the terms that explain it. The class name is stored."""


class Action(Struct, frozen=True):
    """An order that needs no unit or square, offered as a button."""

    label: str
    order: Order
    note: str = ""  # What it will do, where the label does not say.


class Decision(Struct, frozen=True, kw_only=True):
    """What the battle is waiting for."""

    army: int | None  # None when it is for the GM, as deployment is.
    prompt: str  # Such as "3 of 5 commands left".
    actions: tuple[Action, ...] = ()  # The chief one first.
    routine: Order | None = None  # The only thing to do, so it need not wait for a click.
    shortcut: str = ""  # Labels a click that has the bot play on while this stays the same.
    shared: tuple[int, ...] = ()  # The armies that may each take it, where none acts alone.
    exhibit: Exhibit | None = None

    def is_for(self, armies: Collection[int]) -> bool:
        return any(army in armies for army in (self.army, *self.shared))


class Result(Struct, frozen=True):
    winner: int | None  # A side, or None for a draw.
    reason: str  # A whole sentence.


class Option(Struct, frozen=True, kw_only=True):
    """A legal order for one unit."""

    tactic: str  # The key of one of the tactics on the unit's card.
    order: Order
    square: Square | None = None  # The square to tap for it. None needs no tap.
    path: tuple[Square, ...] = ()  # From the unit's own square, where it moves.
    target: int | None = None  # The unit that it would attack.
    variant: str = ""  # Tells apart the options of one tactic and square.
    facing: int | None = None  # That it would end with.
    partial: bool = False  # The unit pays toward the square, but does not reach it yet.


class Forecast(Struct, frozen=True):
    """What an order would do: "Charge to L6", "Deals 5, breaks O1. Takes 3 in return."."""

    title: str
    text: str = ""
    working: str = ""
    warning: str = ""  # Such as "Your army would rout."
    exhibit: Exhibit | None = None
    sight: tuple[Square, ...] = ()  # The line of sight to draw, from end to end.


class Adjustment(Struct, frozen=True):
    """What may be changed in an order before it is given. The defaults are the order's own."""

    title: str  # Such as "Spend the symbols differently".
    questions: tuple[Question, ...]
    expected: bool = False  # Most people will, so the questions are not folded away.


class Tool(Struct, frozen=True):
    """A form that the GM fills in to make a ruling."""

    key: str
    label: str
    help: str
    questions: tuple[Question, ...]


class Temperament(StrEnum):
    CAUTIOUS = "cautious"
    BALANCED = "balanced"
    RECKLESS = "reckless"


class Blow(Struct, frozen=True):
    """Harm that one event did, for the battle's report."""

    by: int | None  # None when no unit dealt it.
    to: int
    amount: int  # The strength that was really lost.


class Outcome(StrEnum):
    SURVIVED = "survived"
    UNCONTROLLED = "uncontrolled"
    BROKEN = "broken"
    DESTROYED = "destroyed"
    SURRENDERED = "surrendered"


class Fate(Struct, frozen=True):
    unit: int
    outcome: Outcome
    wounds: int
    particulars: Profile = {}  # Whatever else its own rule system has to say.


class Aftermath(Struct, frozen=True):
    fates: tuple[Fate, ...]  # One for every unit, reserves included.
    fallen: tuple[int, ...] = ()  # The characters who died.
    commanders: tuple[int, ...] = ()  # The characters who were in command at the end.
