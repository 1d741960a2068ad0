"""What units do and suffer."""

from enum import StrEnum

from rules.board import Square
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.orders import Deed
from rules.tome.battle.state import NOWHERE, Stance, State, Status
from rules.working import Term


class Acted(Fact, frozen=True):
    unit: int
    commands: int = 0  # What its order cost.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.acted = True
        state.commands -= self.commands
        state.army[unit.army].goes += 1


class Moved(Fact, frozen=True, kw_only=True):
    unit: int
    tactic: Deed | None  # None when it flees.
    origin: Square
    path: tuple[Square, ...]
    points: tuple[Term, ...]
    cost: tuple[Term, ...]
    closest: int | None = None
    eventful: bool = False  # It keeps the approach going, or puts off a stalemate.

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        state.put(unit, state.board.index(self.path[-1]))
        unit.stance, unit.bank, unit.bank_cell, unit.closest = None, 0, NOWHERE, self.closest
        unit.rushed_in = False
        state.eventful |= self.eventful


class Banked(Fact, frozen=True, kw_only=True):
    unit: int
    toward: Square
    paid: int  # So far, in all.
    cost: tuple[Term, ...]
    eventful: bool = False

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.stance, unit.bank, unit.bank_cell = None, self.paid, state.board.index(self.toward)
        state.eventful |= self.eventful


class TookStance(Fact, frozen=True):
    unit: int
    stance: Stance
    cover: int = 0

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.stance, unit.bank, unit.bank_cell = self.stance, 0, NOWHERE


class Locked(Fact, frozen=True):
    unit: int
    enemies: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.unit[self.unit].rushed_in = True
        for enemy in self.enemies:
            state.unit[enemy].bank, state.unit[enemy].bank_cell = 0, NOWHERE


class Harm(StrEnum):
    STRIKE = "strike"
    STRIKE_BACK = "strike_back"
    SHOT = "shot"
    CHARGE = "charge"
    SPELL = "spell"
    LEADER = "leader"


class Hurt(Fact, frozen=True, kw_only=True):
    unit: int
    harm: Harm
    by: int | None = None  # The unit that dealt it.
    terms: tuple[Term, ...]
    before: int
    after: int
    distance: int = 0  # Of a shot.

    @property
    def damage(self) -> int:
        return self.before - self.after

    @property
    def change(self) -> str:
        return f"{max(0, self.before)} → {max(0, self.after)}"

    def apply(self, state: State) -> None:
        state.unit[self.unit].hp = self.after
        state.eventful |= self.after < self.before


class Lost(Fact, frozen=True):
    unit: int
    status: Status

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.status = self.status
        state.put(unit, NOWHERE)
        # The nearest enemy may be gone, and marching on the next one is no stalemate.
        for other in state.units:
            other.closest = None


class Fled(Fact, frozen=True):
    unit: int
    square: Square

    def apply(self, state: State) -> None:
        unit = state.unit[self.unit]
        unit.status = Status.FLED
        state.put(unit, NOWHERE)


FACTS = (Acted, Moved, Banked, TookStance, Locked, Hurt, Lost, Fled)
