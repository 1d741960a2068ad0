"""The names in a line of the log."""

from rules.board import square_name
from rules.engine import mentions
from rules.engine.scene import Mention
from rules.tome.battle.state import State


class Names(mentions.Names):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state

    def cell(self, cell: int) -> str:
        return square_name(self._state.board.square(cell))

    def character(self, character: int) -> Mention:
        found = self._state.character[character]
        return Mention(found.name, found.army)
