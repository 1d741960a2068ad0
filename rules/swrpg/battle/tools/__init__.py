"""The forms that the GM makes rulings with.

A question about one unit has the key "unit", and one about a square has the key "square".
"""

from collections.abc import Iterator

from rules.engine import offers
from rules.engine.forms import Offer
from rules.engine.play import Order, Tool
from rules.questions import Answers
from rules.swrpg.battle.state import State
from rules.swrpg.battle.tools import field, figures, presence


def tools(state: State) -> list[Tool]:
    return [offer.tool for offer in _offers(state)]


def ruling(state: State, tool: str, answers: Answers) -> Order:
    return offers.read(_offers(state), tool, answers)


def _offers(state: State) -> Iterator[Offer]:
    """The most used come first."""
    if state.result:
        return
    yield figures.change(state)
    yield from presence.tools(state)
    yield figures.commander(state)
    yield figures.talent(state)
    yield from field.tools(state)
