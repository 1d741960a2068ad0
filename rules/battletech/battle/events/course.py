"""The course of a battle: its turns, its phases and whose go it is."""

from rules.battletech.battle.fact import Fact
from rules.battletech.battle.referee import Throw
from rules.battletech.battle.state import Phase, State
from rules.engine.play import Result


class Deployed(Fact, frozen=True):
    places: tuple[tuple[int, int, int, int], ...]  # Each unit, its cell, facing and wading depth.

    def apply(self, state: State) -> None:
        for unit, *place in self.places:
            placed = state.unit[unit]
            placed.cell, placed.facing, placed.wading = place


class TurnBegan(Fact, frozen=True):
    turn: int

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.first = self.turn, Phase.INITIATIVE, None
        state.rams = ()
        for unit in state.units:
            unit.twist = 0


class InitiativeRolled(Fact, frozen=True):
    side: int
    roll: Throw


class InitiativeLost(Fact, frozen=True):
    side: int

    def apply(self, state: State) -> None:
        state.first = self.side


class PhaseBegan(Fact, frozen=True):
    phase: Phase
    waiting: tuple[int, ...] = ()  # The units that have something to decide in it.

    def apply(self, state: State) -> None:
        state.phase, state.acting, state.owed, state.go = self.phase, None, 0, None
        for unit in state.units:
            unit.acted = unit.id not in self.waiting


class FellTo(Fact, frozen=True):
    """It is for this side to take so many units, or for nobody."""

    side: int | None
    owed: int = 0
    reply: int = 0

    def apply(self, state: State) -> None:
        state.acting, state.owed, state.reply = self.side, self.owed, self.reply


class Acted(Fact, frozen=True):
    unit: int

    def apply(self, state: State) -> None:
        state.unit[self.unit].acted, state.go = True, None
        state.owed = max(0, state.owed - 1)
        if state.phase is Phase.MOVEMENT:
            state.moved = (*(unit for unit in state.moved if unit != self.unit), self.unit)


class Ended(Fact, frozen=True):
    result: Result

    def apply(self, state: State) -> None:
        state.phase, state.result = Phase.OVER, self.result
        state.acting = state.go = None
        state.rams = ()


FACTS = (Deployed, TurnBegan, InitiativeRolled, InitiativeLost, PhaseBegan, FellTo, Acted, Ended)
