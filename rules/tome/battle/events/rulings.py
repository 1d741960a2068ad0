"""What the GM changes by a free hand."""

from copy import copy

from rules.tome.battle.events.fact import Fact
from rules.tome.battle.state import State, Unit


def _stir(state: State) -> None:
    """The field has changed, so marching across it anew is no stalemate."""
    state.eventful = True
    for unit in state.units:
        unit.closest = None


class Arrived(Fact, frozen=True):
    """It holds the whole units, because most who replay it never saw them in reserve."""

    army: int
    units: tuple[Unit, ...]
    revealed: bool = False

    def apply(self, state: State) -> None:
        for unit in self.units:
            state.enlist(copy(unit))
        state.reserves = tuple(unit for unit in state.reserves if unit.id not in state.unit)
        state.army[self.army].withdrawn = False
        _stir(state)


class MoraleRose(Fact, frozen=True, kw_only=True):
    army: int
    before: int | None
    morale: int
    full_morale: int
    working: str
    full_working: str

    def apply(self, state: State) -> None:
        army = state.army[self.army]
        army.morale, army.full_morale = self.morale, self.full_morale
        army.morale_working = self.full_working


FACTS = (Arrived, MoraleRose)
