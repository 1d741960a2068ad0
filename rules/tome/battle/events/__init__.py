"""The facts that a battle's log is made of. Each writes itself into a state, by no rule."""

from rules.engine.play import Blow, Event
from rules.tome.battle.events import characters, course, rulings, units
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.state import State

EVENTS: tuple[type[Event], ...] = (*course.FACTS, *units.FACTS, *characters.FACTS, *rulings.FACTS)


def apply(state: State, event: Event) -> None:
    if not isinstance(event, Fact):
        raise TypeError(f"{type(event).__name__} is not a Tome event.")
    event.apply(state)


def blow(event: Event) -> Blow | None:
    if not isinstance(event, units.Hurt):
        return None
    return Blow(event.by, event.unit, max(0, event.before) - max(0, event.after))
