"""What the page shows in place of a board."""

from typing import ClassVar, NamedTuple

from rules.battletech.battle.tabletop import Advice
from rules.exhibit import Exhibit


class Brief(NamedTuple):
    name: str
    advice: tuple[Advice, ...]


class BriefsExhibit(Exhibit, frozen=True):
    """A few lines about each of several units."""

    TEMPLATE: ClassVar[str] = "battletech/briefs"

    briefs: tuple[Brief, ...]


class Sum(NamedTuple):
    name: str
    parts: tuple[int, ...] = ()
    number: int | None = None  # None if it cannot be tried.
    odds: str = ""
    cost: int = 0
    working: str = ""
    made: bool = False
    why_not: str = ""


class Heading(NamedTuple):
    short: str
    full: str


class CalculatorExhibit(Exhibit, frozen=True):
    """The to-hit sum of each weapon, or of each physical attack."""

    TEMPLATE: ClassVar[str] = "battletech/calculator"

    subject: str
    parts: tuple[Heading, ...]
    cost: str  # The heading of the last column.
    sums: tuple[Sum, ...]
