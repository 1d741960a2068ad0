"""Records what happens, and sees when a side has nothing left."""

from rules.engine.forces import side_name
from rules.engine.play import Event, Result
from rules.swrpg.battle.events.course import Ended
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.state import ACTIVE, State


class Referee:
    """Applies each event to the state as it is recorded, so later rules see its outcome."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def record(self, event: Fact) -> None:
        event.apply(self.state)
        self.events.append(event)

    def test_victory(self) -> None:
        """Section 4.8: a side with no units in the battle loses at once."""
        state = self.state
        sides = {unit.side for unit in state.units if unit.status is ACTIVE}
        if state.result or len(sides) > 1:
            return
        if sides:
            (side,) = sides
            self.record(Ended(Result(side, f"{side_name(state, side)} held the field.")))
        else:
            self.record(Ended(Result(None, "Neither side was left to hold the field.")))
