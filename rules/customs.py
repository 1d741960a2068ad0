"""How a rule system speaks of its units between battles, and what can become of them."""

from dataclasses import dataclass

from rules.engine.play import Outcome

MOST_EXCESS = 9999  # Wounds beyond those that put a unit out of action.


@dataclass(frozen=True)
class Reading:
    label: str
    value: int
    limit: int

    def __str__(self) -> str:
        return f"{self.label} {self.value} of {self.limit}"

    @property
    def short(self) -> str:
        return f"{self.value}/{self.limit}"


@dataclass(frozen=True)
class Gauge:
    """How harm is counted: down from full strength to 0, or up to a threshold and beyond it."""

    label: str  # As a heading.
    noun: str  # Within a sentence.
    counts_up: bool = False

    def read(self, toughness: int, wounds: int, units: int = 1) -> Reading:
        """Of one unit, or of several added together."""
        if self.counts_up:
            return Reading(self.label, wounds, toughness - units)
        return Reading(self.label, max(toughness - wounds, 0), toughness)

    def wounds(self, toughness: int, value: int) -> int:
        """The wounds at which it reads this value."""
        return value if self.counts_up else toughness - value

    def strength(self, toughness: int, value: int) -> int:
        """What is left when it reads this value. Beyond the threshold, that is below 0."""
        return toughness - self.wounds(toughness, value)

    def phrase(self, value: int | str) -> str:
        """As in "strength 3", or "3 Losses"."""
        return f"{value} {self.noun}" if self.counts_up else f"{self.noun} {value}"

    def most(self, toughness: int) -> int:
        """The most wounds that it can show, which is also its highest value."""
        return toughness + MOST_EXCESS if self.counts_up else toughness


@dataclass(frozen=True, kw_only=True)
class Words:
    """Each as it reads within a sentence."""

    price: str  # What raising a unit costs.
    prices: str
    pay: str  # What keeping it costs each month.
    unpaid: str  # What owed units suffer, as it ends "They are owed 10, ... until paid".
    wounds: str
    wounded: str
    heal: str  # As a button.
    healed: str  # What the GM did in taking all of a unit's wounds away.
    gauge: Gauge
    army: str = "army"
    an_army: str = "an army"
    armies: str = "armies"


@dataclass(frozen=True, kw_only=True)
class Customs:
    outcomes: frozenset[Outcome]  # The ways in which a unit can leave a battle.
    # Whether a broken unit keeps its wounds, place and pay, and comes back by itself.
    # If not, it waits for the GM to pick its fate.
    regroups: bool
    has_characters: bool  # Whether armies have commanders and heroes of their own.

    @property
    def breaks(self) -> bool:
        """Whether a unit can be lost in battle without being destroyed."""
        return Outcome.BROKEN in self.outcomes

    @property
    def strays(self) -> bool:
        """Whether a unit can leave its faction's control, in battle or for want of pay."""
        return Outcome.UNCONTROLLED in self.outcomes
