"""Battles as JSON text: how states, orders and events are stored and sent."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Any, Generic

import msgspec

from rules.engine import asides
from rules.engine.interface import BattleRules, State
from rules.engine.play import Event, Order
from rules.refusal import Refusal

# Raised, with a migration, when a stored state, order or event changes shape.
FORMAT = 1


class Codec(Generic[State]):
    def __init__(self, rules: BattleRules[State]) -> None:
        self._state = rules.STATE
        self._orders = _list_decoder(*rules.ORDERS, *asides.ORDERS)
        self._events = _list_decoder(*rules.EVENTS, *asides.EVENTS)

    def state(self, text: str) -> State:
        return msgspec.json.decode(text, type=self._state)

    def events(self, text: str) -> list[Event]:
        return self._events.decode(text)

    def order(self, text: str) -> Order:
        [order] = self.orders(f"[{text}]")
        return order

    def orders(self, text: str) -> list[Order]:
        """Read orders that a browser sent."""
        try:
            return self._orders.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Refusal(f"That order could not be read: {error}.") from error


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def replay(rules: BattleRules[State], opening: str, steps: Iterable[str]) -> State:
    """The state after these steps' events. No rule is looked up, so no rule fix can change it."""
    reader = Codec(rules)
    state = reader.state(opening)
    for step in steps:
        for event in reader.events(step):
            asides.apply(rules, state, event)
    return state


@cache
def _list_decoder(*kinds: type) -> msgspec.json.Decoder[list[Any]]:
    return msgspec.json.Decoder(list.__class_getitem__(reduce(or_, kinds)))
