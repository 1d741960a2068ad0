from rules.battletech.battle.state import State
from rules.engine.play import Event


class Fact(Event, frozen=True):
    """An event in a BattleTech battle."""

    def apply(self, state: State) -> None:
        """Write the recorded outcome into the state. Some facts are only for the log."""
