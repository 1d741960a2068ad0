"""The facts that a battle's log is made of. Each writes itself into a state, by no rule."""

from rules.engine.play import Event
from rules.tome.battle.events import characters, course, units
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.state import State

EVENTS: tuple[type[Event], ...] = (*course.FACTS, *units.FACTS, *characters.FACTS)


def apply(state: State, event: Event) -> None:
    if not isinstance(event, Fact):
        raise TypeError(f"{type(event).__name__} is not a Tome event.")
    event.apply(state)
