from rules.engine.play import Event
from rules.swrpg.battle.state import State


class Fact(Event, frozen=True):
    """An event in a Star Wars battle."""

    def apply(self, state: State) -> None:
        """Write the recorded outcome into the state. Some facts are only for the log."""
