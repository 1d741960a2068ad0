"""Rolls the dice and records what happens."""

from rules.battletech.battle.fact import Fact
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Unit
from rules.dice import Dice, Die, Handful, Roll, Symbol
from rules.engine.play import Event
from rules.refusal import Refusal

# Each die's face, or only the total if that is all that was typed. Empty if nothing was rolled.
Throw = tuple[int, ...]

_PAIR = (Die(6), Die(6))
_TOTAL = Symbol("Total of 2d6", most=12, least=2)


def _symbols() -> tuple[Symbol]:
    return (_TOTAL,)


def shown(throw: Throw) -> str:
    """A throw for the log: "7 (3+4)"."""
    return f"{sum(throw)} ({'+'.join(map(str, throw))})" if len(throw) > 1 else str(sum(throw))


class Referee:
    """Applies each event to the state as it is recorded, so later rules see its outcome."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def record(self, event: Fact) -> None:
        event.apply(self.state)
        self.events.append(event)

    def d6(self, roller: Unit | str, purpose: str) -> int:
        """One die, for a unit or for a roller such as "army 2"."""
        return self.dice.roll(Roll(6, self.state.turn, _named(roller), purpose))

    def two_d6(self, roller: Unit | str, purpose: str) -> Throw:
        thrown = self.dice.throw(Handful(_PAIR, self.state.turn, _named(roller), purpose, _symbols))
        if thrown.counts and not _TOTAL.least <= thrown.counts[0] <= _TOTAL.most:
            raise Refusal(f"Two dice show 2 to 12, not {thrown.counts[0]}.")
        return thrown.faces or thrown.counts


def _named(roller: Unit | str) -> str:
    return roller if isinstance(roller, str) else f"unit {roller.id}"
