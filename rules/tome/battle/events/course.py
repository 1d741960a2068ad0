"""The course of a battle: its phases and turns, and what befalls whole armies."""

from rules.board import Square
from rules.engine.play import Result
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.state import NOWHERE, Commands, Phase, State, Status
from rules.working import Term


class Deployed(Fact, frozen=True):
    units: tuple[tuple[int, Square], ...]
    heroes: tuple[tuple[int, Square], ...] = ()

    def apply(self, state: State) -> None:
        for unit, square in self.units:
            state.put(state.unit[unit], state.board.index(square))
            state.unit[unit].stance = None
        for hero, square in self.heroes:
            state.character[hero].cell = state.board.index(square)


class RoundBegan(Fact, frozen=True):
    round: int

    def apply(self, state: State) -> None:
        state.phase, state.round, state.eventful = Phase.APPROACH, self.round, False
        for army in state.armies:
            army.goes, army.passed = 0, False
        for unit in state.units:
            unit.acted = False


class FellTo(Fact, frozen=True):
    """It is for this army to move next in the approach."""

    army: int

    def apply(self, state: State) -> None:
        state.acting = self.army


class Passed(Fact, frozen=True):
    army: int

    def apply(self, state: State) -> None:
        state.army[self.army].passed = True


class ApproachEnded(Fact, frozen=True):
    battle_order: tuple[int, ...]
    rounds: int

    def apply(self, state: State) -> None:
        state.battle_order = self.battle_order


class TurnBegan(Fact, frozen=True):
    turn: int
    armies: tuple[int, ...]
    quiet_turns: int = 0

    def apply(self, state: State) -> None:
        state.turn, state.waiting = self.turn, self.armies
        state.quiet_turns, state.eventful = self.quiet_turns, False
        for unit in state.units:
            unit.acted = False
        for character in state.characters:
            character.leaders_faced = ()


class Activated(Fact, frozen=True):
    army: int

    def apply(self, state: State) -> None:
        state.waiting = state.waiting[state.waiting.index(self.army) + 1 :]
        state.phase, state.acting = Phase.ROLL, self.army
        state.rolled, state.commands = None, 0


class CommandsRolled(Fact, frozen=True):
    army: int
    rating: int
    face: int
    commands: int

    def apply(self, state: State) -> None:
        state.phase = Phase.ORDERS
        state.rolled, state.commands = Commands(self.rating, self.face), self.commands


class Committed(Fact, frozen=True):
    army: int
    place: int

    def apply(self, state: State) -> None:
        state.battle_order += (self.army,)


class MoraleFell(Fact, frozen=True):
    army: int
    terms: tuple[Term, ...]  # The morale that it had, then each loss.
    morale: int

    def apply(self, state: State) -> None:
        state.army[self.army].morale = self.morale


class Routed(Fact, frozen=True):
    army: int
    units: tuple[int, ...]
    steadfast: int = 0  # How many units fight on.

    def apply(self, state: State) -> None:
        state.army[self.army].routed = True
        for unit in self.units:
            state.unit[unit].status = Status.UNCONTROLLED
            state.unit[unit].stance = None


class ArmyWithdrew(Fact, frozen=True):
    army: int
    units: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.army[self.army].withdrawn = True
        for unit in self.units:
            state.unit[unit].status = Status.WITHDRAWN
            state.put(state.unit[unit], NOWHERE)
        for character in state.characters:
            if character.army == self.army:
                character.cell, character.unit = NOWHERE, None


class Stalled(Fact, frozen=True):
    reason: str

    def apply(self, state: State) -> None:
        state.phase, state.acting = Phase.STALEMATE, None


class PlayedOn(Fact, frozen=True):
    pass


class Ended(Fact, frozen=True):
    result: Result

    def apply(self, state: State) -> None:
        state.phase, state.acting, state.result = Phase.OVER, None, self.result


FACTS = (
    Deployed,
    RoundBegan,
    FellTo,
    Passed,
    ApproachEnded,
    TurnBegan,
    Activated,
    CommandsRolled,
    Committed,
    MoraleFell,
    Routed,
    ArmyWithdrew,
    Stalled,
    PlayedOn,
    Ended,
)
