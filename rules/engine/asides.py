"""Entries in a battle's log that belong to no rule system, and leave the state alone."""

from rules.engine.interface import BattleRules, State
from rules.engine.play import Event, Ruling
from rules.engine.scene import Line

LONGEST_STORY = 1000


class Narrate(Ruling, frozen=True):
    text: str


class Narrated(Event, frozen=True):
    text: str


class Rerolled(Event, frozen=True):
    """Stands before the events of a step whose dice the GM had rolled again."""


ORDERS = (Narrate,)
EVENTS = (Narrated, Rerolled)


def apply(rules: BattleRules[State], state: State, event: Event) -> None:
    if not isinstance(event, EVENTS):
        rules.apply(state, event)


def describe(rules: BattleRules[State], state: State, event: Event) -> Line | None:
    match event:
        case Narrated(text):
            return Line((text,), story=True)
        case Rerolled():
            return Line(("The GM had the dice rolled again.",))
    return rules.describe(state, event)
