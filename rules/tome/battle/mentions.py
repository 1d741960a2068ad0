"""The names in a line of the log."""

from rules.board import square_name
from rules.engine.scene import Mention
from rules.tome.battle.state import State


class Names:
    def __init__(self, state: State) -> None:
        self._state = state

    def army(self, army: int) -> Mention:
        return Mention(self._state.army[army].name, army)

    def unit(self, unit: int) -> Mention:
        found = self._state.unit[unit]
        return Mention(found.name, found.army)

    def cell(self, cell: int) -> str:
        return square_name(self._state.board.square(cell))

    def character(self, character: int) -> Mention:
        found = self._state.character[character]
        return Mention(found.name, found.army)
