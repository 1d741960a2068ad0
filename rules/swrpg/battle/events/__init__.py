"""The facts that a battle's log is made of. Each writes itself into a state, by no rule."""

from rules.engine.play import Blow, Event
from rules.swrpg.battle.events import course, deeds, harm
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.state import State

EVENTS: tuple[type[Event], ...] = (*course.FACTS, *deeds.FACTS, *harm.FACTS)


def apply(state: State, event: Event) -> None:
    if not isinstance(event, Fact):
        raise TypeError(f"{type(event).__name__} is not a Star Wars event.")
    event.apply(state)


def blow(event: Event) -> Blow | None:
    if not isinstance(event, harm.Hurt):
        return None
    most = event.threshold + 1
    return Blow(event.by, event.unit, min(most, event.after) - min(most, event.before))
