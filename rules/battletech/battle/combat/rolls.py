"""Rolls against a target number (G1), and group fire's shared die (B27)."""

from rules.battletech.battle.referee import Referee, Throw
from rules.battletech.battle.unit import Unit
from rules.battletech.tables import EASIEST, HARDEST


def attempt(referee: Referee, unit: Unit, purpose: str, number: int) -> Throw:
    """Nothing is rolled where the outcome is certain."""
    if EASIEST < number <= HARDEST:
        return referee.two_d6(unit, f"{purpose}, needing {number}")
    return ()


def passed(roll: Throw, number: int) -> bool:
    return (sum(roll) or EASIEST) >= number


class Roller:
    """One unit's dice. In group fire, all its rolls of a kind share their first die (E18)."""

    def __init__(self, referee: Referee, unit: Unit, grouped: bool = False) -> None:
        self._referee, self._unit, self._grouped = referee, unit, grouped
        self._pilot_dice: dict[str, int] = {}

    def d6(self, purpose: str) -> int:
        return self._referee.d6(self._unit, purpose)

    def two_d6(self, kind: str, purpose: str = "") -> Throw:
        if not self._grouped:
            return self.afresh(purpose or kind)
        if kind not in self._pilot_dice:
            self._pilot_dice[kind] = self.d6(f"the pilot die ({kind})")
        return self._pilot_dice[kind], self.d6(purpose or kind)

    def afresh(self, purpose: str) -> Throw:
        """Two dice of its own, even in group fire."""
        return self._referee.two_d6(self._unit, purpose)
