from rules.engine.play import Event
from rules.tome.battle.state import State


class Fact(Event, frozen=True):
    """A Tome event."""

    def apply(self, state: State) -> None:
        """Write the recorded outcome into the state. Some facts are only for the log."""
