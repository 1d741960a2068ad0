"""The rulings that any system with units on a board accepts, and their common checks."""

from collections.abc import Iterable, Mapping

from rules.board import Square
from rules.engine.limits import check_unit_count
from rules.engine.play import IllegalOrder, Result, Ruling
from rules.engine.setup import UnitSetup


class MoveUnit(Ruling, frozen=True):
    unit: int
    square: Square


class Reveal(Ruling, frozen=True):
    units: tuple[int, ...]
    near: Square | None = None  # None is behind their army.


class Reinforce(Ruling, frozen=True):
    army: int
    units: tuple[UnitSetup, ...]
    near: Square | None = None

    def check(self, present: Iterable[int]) -> None:
        """Takes the id of every unit that the battle has already, reserves included."""
        ids = [*present, *(unit.id for unit in self.units)]
        check_unit_count(len(ids))
        if len(set(ids)) < len(ids):
            raise IllegalOrder("One of those units is in the battle already.")
        if any(unit.hidden for unit in self.units):
            raise IllegalOrder(
                "Reinforcements arrive in plain sight. Bring them in when they show."
            )


class ChangeGround(Ruling, frozen=True):
    corners: tuple[Square, Square]
    terrain: str | None = None
    height: int | None = None


class WithdrawArmy(Ruling, frozen=True):
    army: int


class EndBattle(Ruling, frozen=True):
    winner: int | None = None

    def result(self, sides: Mapping[int, str]) -> Result:
        """Takes the name of each side."""
        if self.winner is None:
            return Result(None, "The GM ended the battle as a draw.")
        if self.winner not in sides:
            raise IllegalOrder("There is no such side in this battle.")
        return Result(self.winner, f"The GM gave the victory to {sides[self.winner]}.")


ORDERS = (MoveUnit, Reveal, Reinforce, ChangeGround, WithdrawArmy, EndBattle)
