"""The course of a battle: its phases, rounds and turns."""

from rules.dice import Thrown
from rules.engine.play import Result
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.state import Go, Phase, State
from rules.swrpg.dice import Pool, Reason
from rules.swrpg.effects import Duration


class Deployed(Fact, frozen=True):
    units: tuple[tuple[int, int], ...]  # Each unit and its cell.

    def apply(self, state: State) -> None:
        for unit, cell in self.units:
            state.put(state.unit[unit], cell)


class Began(Fact, frozen=True):
    def apply(self, state: State) -> None:
        state.phase = Phase.INITIATIVE


class InitiativeRolled(Fact, frozen=True):
    side: int
    pool: Pool
    reasons: tuple[Reason, ...]
    thrown: Thrown
    successes: int
    advantage: int

    def apply(self, state: State) -> None:
        state.side[self.side].initiative = self.successes, self.advantage


class InitiativeWon(Fact, frozen=True):
    side: int
    winning: tuple[int, int]  # Successes and advantage.
    losing: tuple[int, int]

    def apply(self, state: State) -> None:
        state.first = self.side


class RoundBegan(Fact, frozen=True):
    round: int

    def apply(self, state: State) -> None:
        state.phase, state.round = Phase.TURNS, self.round
        for unit in state.units:
            unit.acted, unit.exposed = False, 0


class FellTo(Fact, frozen=True):
    """It is for this side to pick a unit."""

    side: int

    def apply(self, state: State) -> None:
        state.acting = self.side


class TurnBegan(Fact, frozen=True):
    unit: int

    def apply(self, state: State) -> None:
        state.go = Go(self.unit)
        end_bonuses_of(state, self.unit)


class TurnEnded(Fact, frozen=True):
    unit: int
    passed: bool = False  # It did nothing at all.

    def apply(self, state: State) -> None:
        state.go, state.unit[self.unit].acted = None, True


class Scored(Fact, frozen=True):
    side: int
    holders: tuple[int, ...]  # Its units on objectives.
    before: int
    after: int

    def apply(self, state: State) -> None:
        state.side[self.side].score = self.after


class Ended(Fact, frozen=True):
    result: Result
    working: str = ""

    def apply(self, state: State) -> None:
        state.phase, state.result = Phase.OVER, self.result
        state.acting = state.go = state.roll = None


def end_bonuses_of(state: State, owner: int) -> None:
    """Drop, from every unit, the bonuses that last until this one's next turn."""
    for unit in state.units:
        if unit.bonuses:
            unit.bonuses = tuple(
                bonus
                for bonus in unit.bonuses
                if bonus.owner != owner or bonus.effect.duration is not Duration.UNTIL_NEXT_TURN
            )


FACTS = (
    Deployed,
    Began,
    InitiativeRolled,
    InitiativeWon,
    RoundBegan,
    FellTo,
    TurnBegan,
    TurnEnded,
    Scored,
    Ended,
)
