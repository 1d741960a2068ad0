"""What the apps need from a rule system that makes up missions."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol

from msgspec import Struct

from rules.board import Board, Map
from rules.engine.play import Order
from rules.exhibit import Exhibit
from rules.questions import Answers, Choice, Question
from rules.sheets import Profile, Sheet

PLAYER, ENEMY = 1, 2  # The sides.


class Face(Struct, frozen=True, array_like=True):
    sides: int
    shows: int


class Cast(Struct, frozen=True):
    """What a generator's dice showed, and what that meant. A pick by hand has no dice."""

    purpose: str
    faces: tuple[Face, ...]
    meaning: str


class FacesExhibit(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "faces"

    faces: tuple[Face, ...]


class Draft(Struct, frozen=True, kw_only=True):
    """All that has been decided. The same draft of the same stock always gives the same plan."""

    seed: str
    answers: Answers = {}
    rerolls: Mapping[str, int] = {}  # By step.
    picks: Mapping[str, str] = {}  # By step.
    boardless: bool = False


class Recruit(Struct, frozen=True):
    """A design, or a unit that exists for one mission only."""

    name: str
    sheet: Sheet


class Stock(Struct, frozen=True, kw_only=True):
    """What the campaign has to make a mission from."""

    designs: Sequence[Recruit] = ()
    maps: Sequence[Map] = ()
    house_rules: Answers = {}


class Step(Struct, frozen=True, kw_only=True):
    """One result, which can be rolled again or picked by hand."""

    key: str
    cast: Cast
    choices: tuple[Choice, ...] = ()  # With none, a pick is typed.
    example: str = ""  # Of what to type.
    picked: str = ""
    rerolls: int = 0
    notice: str = ""
    fault: str = ""  # Why the pick cannot be used. The dice stand in, but the mission cannot start.


class Section(Struct, frozen=True):
    title: str
    steps: tuple[Step, ...]


class Paragraph(Struct, frozen=True):
    heading: str
    text: str


class Plan(Struct, frozen=True, kw_only=True):
    name: str
    sections: tuple[Section, ...]
    briefing: tuple[Paragraph, ...]
    board: Board | None
    enemy_name: str
    enemies: tuple[Recruit, ...]
    wards: tuple[Recruit, ...] = ()  # Lent to the player's army, such as a convoy.
    particulars: Profile  # For the battle's `Setup`.

    @property
    def faults(self) -> list[str]:
        return [step.fault for section in self.sections for step in section.steps if step.fault]


class Starter(Struct, frozen=True):
    """An army for a player who has none."""

    faction: str
    army: str  # The app numbers it, as in "1st Lance".
    treasury: int
    designs: tuple[str, ...]  # Of the system's starter designs, one for each unit.


class MissionRules(Protocol):
    """A system's `missions` package is its implementation of this."""

    @property
    def OPENING(self) -> Order:
        """The order that deploys a new mission, and opens its log with the generators' dice."""

    def questions(self, stock: Stock) -> Sequence[Question]:
        """What the GM decides without dice. The answers are `Draft.answers`."""

    def plan(self, draft: Draft, stock: Stock) -> Plan:
        """Roll whatever the draft leaves open, or raise `Refusal`."""

    def starter(self) -> Starter: ...
