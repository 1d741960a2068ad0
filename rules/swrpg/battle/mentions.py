"""The names in a line of the log."""

from rules.board import square_name
from rules.engine import mentions
from rules.swrpg.battle.state import State


class Names(mentions.Names):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state

    def cell(self, cell: int) -> str:
        return square_name(self._state.ground.grid.squares[cell])
