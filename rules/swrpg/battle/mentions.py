"""The names in a line of the log."""

from rules.board import square_name
from rules.engine.mentions import Parts, joined
from rules.engine.scene import Mention
from rules.swrpg.battle.state import State


class Names:
    def __init__(self, state: State) -> None:
        self._state = state

    def army(self, army: int) -> Mention:
        return Mention(self._state.army[army].name, army)

    def side(self, side: int) -> Parts:
        return joined(self.army(army.id) for army in self._state.armies if army.side == side)

    def unit(self, unit: int) -> Mention:
        found = self._state.unit[unit]
        return Mention(found.name, found.army)

    def cell(self, cell: int) -> str:
        return square_name(self._state.ground.grid.squares[cell])
