"""Entries in a battle's log that belong to no rule system, and leave the state alone."""

from rules.dice import Dice
from rules.engine.interface import BattleRules, State
from rules.engine.play import Event, IllegalOrder, Order, Ruling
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


def resolve(rules: BattleRules[State], state: State, order: Order, dice: Dice) -> list[Event]:
    if not isinstance(order, Narrate):
        return rules.resolve(state, order, dice)
    if not 0 < len(order.text.strip()) <= LONGEST_STORY:
        raise IllegalOrder(f"A line of story has from 1 to {LONGEST_STORY:,} characters.")
    return [Narrated(order.text.strip())]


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
