"""What the campaign layer needs from a rule system that has units."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Protocol

from msgspec import Struct

from rules.calendar import Span
from rules.entries import Entries
from rules.exhibit import Exhibit
from rules.questions import Answers, Question
from rules.working import Figure

# A unit's fighting stats, as plain data that only its own system reads.
Profile = dict[str, Any]


class Sheet(Struct, frozen=True, kw_only=True):
    """Everything that follows from a design."""

    stats: tuple[Figure, ...]  # The fighting figures, the chief ones first.
    costs: tuple[Figure, ...]  # Price, training and pay. Money's text has no currency.
    price: int
    training: Span
    pay: int
    toughness: int  # The wounds that put it out of action.
    tags: tuple[str, ...] = ()
    meanings: dict[str, str] = {}  # Of the tags that no glossary has: the GM's own parts.
    icon: str  # A symbol in the token sprite.
    waiver: str = ""  # Why the rules allow it only with the GM's leave, if they do.
    profile: Profile


class PartKind(Struct, frozen=True):
    """A kind of building block that a GM can add to the designer, such as a race."""

    key: str
    name: str
    questions: tuple[Question, ...]
    entries: Entries | None = None
    examples: Mapping[str, Answers] = {}  # Parts to start from, by name.
    # What a part with this name and these answers does, in sentences. It may raise `Refusal`.
    reading: Callable[[str, Answers], Sequence[str]] | None = None


class Part(Struct, frozen=True):
    """One of the GM's own building blocks. Designs refer to it by its key."""

    key: str
    kind: str
    name: str
    answers: Answers


class Discipline(Enum):
    """How a unit takes the pay that it has missed."""

    SERVES = auto()
    STANDS_DOWN = auto()  # Cannot deploy until paid.
    DESERTS = auto()


class Reforming(Struct, frozen=True):
    price: int
    training: Span


class Mending(Struct, frozen=True):
    """Paid recovery: up to `most` wounds are made good for each full `days` out of battle."""

    days: int
    most: int
    price: int  # Of one wound.
    working: str = ""  # Of the price.


class UnitRules(Protocol):
    """A system's `units` package is its implementation of this."""

    @property
    def PART_KINDS(self) -> Sequence[PartKind]: ...

    @property
    def STARTER_DESIGNS(self) -> Mapping[str, Answers]: ...

    def design_questions(self, parts: Sequence[Part]) -> Sequence[Question]:
        """The designer's form."""

    def sheet(self, design: Answers, parts: Sequence[Part], house_rules: Answers) -> Sheet:
        """Work a design out, or raise `Refusal`. Missing answers take their defaults."""

    def exhibit(self, sheet: Sheet, condition: Profile) -> Exhibit | None:
        """The unit as its system draws it, if it does."""

    def discipline(self, sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Discipline:
        """What a unit does when it is owed for this many pay days."""

    def fielded(self, sheet: Sheet, missed_pay_days: int, house_rules: Answers) -> Sheet:
        """The sheet that a unit fights with while it is owed for this many pay days."""

    def mending(self, sheet: Sheet, house_rules: Answers) -> Mending | None:
        """How its wounds are made good between pay days, if they are."""

    def wounds_after_pay(self, sheet: Sheet, wounds: int, house_rules: Answers) -> int:
        """The wounds left after a pay day that leaves nothing owed."""

    def wounds_after_battle(self, sheet: Sheet, wounds: int, house_rules: Answers) -> int:
        """The wounds that a survivor carries home."""

    def reforming(self, sheet: Sheet, house_rules: Answers) -> Reforming:
        """What it takes to bring a broken unit back."""

    def army_figures(
        self, sheets: Sequence[Sheet], commander_rating: int, house_rules: Answers
    ) -> Sequence[Figure]:
        """The figures of an army that fields these units."""

    def why_cannot_attach(self, sheet: Sheet, rating: int, level: int) -> str:
        """Why this hero may not lead this unit, or "" if they may."""
