"""The forms that the GM makes rulings with.

A question about one unit has the key "unit", and one about a hex has the key "square".
"""

from collections.abc import Iterator

from rules.battletech.battle.state import State
from rules.battletech.battle.tools import damage, field, figures, presence
from rules.engine import offers
from rules.engine.forms import Offer
from rules.engine.play import Order, Tool
from rules.questions import Answers


def tools(state: State) -> list[Tool]:
    return [offer.tool for offer in _offers(state)]


def ruling(state: State, tool: str, answers: Answers) -> Order:
    return offers.read(_offers(state), tool, answers, state.board)


def _offers(state: State) -> Iterator[Offer]:
    """The most used come first."""
    if state.result:
        return
    yield from damage.tools(state)
    yield from figures.tools(state)
    yield from presence.tools(state)
    yield from field.tools(state)
