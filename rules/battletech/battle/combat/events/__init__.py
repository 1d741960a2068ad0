"""The facts of combat. Each writes itself into a state, by no rule."""

from rules.battletech.battle.combat.events import attacks, harm, strain
from rules.engine.play import Blow, Event

FACTS: tuple[type[Event], ...] = (*attacks.FACTS, *harm.FACTS, *strain.FACTS)


def blow(event: Event) -> Blow | None:
    if isinstance(event, harm.Harmful) and event.harm and event.harm.lost:
        return Blow(event.harm.by, event.harm.unit, event.harm.lost)
    return None
