"""The rulings that any system with units on a board accepts, and their common checks."""

from collections.abc import Sequence

from rules.board import Square
from rules.engine.forces import Army, Forces, UnitT, find_army, side_names
from rules.engine.limits import check_unit_count
from rules.engine.mustering import Muster
from rules.engine.play import IllegalOrder, Order, Result, Ruling
from rules.engine.setup import UnitSetup

_NOBODY = "Choose at least one unit to bring in."


class MoveUnit(Ruling, frozen=True):
    unit: int
    square: Square


class Reveal(Ruling, frozen=True):
    units: tuple[int, ...]
    near: Square | None = None  # None is behind their army.

    def reserves(self, state: Forces[UnitT, Army]) -> list[UnitT]:
        if not self.units:
            raise IllegalOrder(_NOBODY)
        found = [unit for unit in state.reserves if unit.id in self.units]
        if len(found) < len(set(self.units)):
            raise IllegalOrder("There is no such unit in reserve.")
        return found


class Reinforce(Ruling, frozen=True):
    army: int
    units: tuple[UnitSetup, ...]
    near: Square | None = None

    def mustered(self, state: Forces[UnitT, Army], muster: Muster[UnitT]) -> list[UnitT]:
        """The new units, in the ruling's order, with no marks or places yet."""
        army = find_army(state, self.army)
        if not self.units:
            raise IllegalOrder(_NOBODY)
        ids = [unit.id for unit in (*state.units, *state.reserves)]
        ids += [unit.id for unit in self.units]
        check_unit_count(len(ids))
        if len(set(ids)) < len(ids):
            raise IllegalOrder("One of those units is in the battle already.")
        if any(unit.hidden for unit in self.units):
            raise IllegalOrder(
                "Reinforcements arrive in plain sight. Bring them in when they show."
            )
        return [muster(unit, army.id, army.side) for unit in self.units]


class ChangeGround(Ruling, frozen=True):
    corners: tuple[Square, Square]
    terrain: str | None = None
    height: int | None = None


class WithdrawArmy(Ruling, frozen=True):
    army: int


class EndBattle(Ruling, frozen=True):
    winner: int | None = None

    def result(self, state: Forces[UnitT, Army]) -> Result:
        sides = side_names(state)
        if self.winner is None:
            return Result(None, "The GM ended the battle as a draw.")
        if self.winner not in sides:
            raise IllegalOrder("There is no such side in this battle.")
        return Result(self.winner, f"The GM gave the victory to {sides[self.winner]}.")


ORDERS = (MoveUnit, Reveal, Reinforce, ChangeGround, WithdrawArmy, EndBattle)


def reinforce(
    state: Forces[UnitT, Army], army: int, units: Sequence[UnitSetup], near: Square | None
) -> Order:
    return Reinforce(find_army(state, army).id, tuple(units), near)
