"""The forms that the GM makes rulings with.

A question about one unit has the key "unit", and one about a square has the key "square".
"""

from collections.abc import Iterator

from rules.engine import offers
from rules.engine.forms import Offer
from rules.engine.play import Order, Tool
from rules.questions import Answers
from rules.tome.battle.state import Phase, State
from rules.tome.battle.tools import characters, field, units


def tools(state: State) -> list[Tool]:
    return [offer.tool for offer in _offers(state)]


def ruling(state: State, tool: str, answers: Answers) -> Order:
    return offers.read(_offers(state), tool, answers)


def _offers(state: State) -> Iterator[Offer]:
    """The most used come first."""
    if state.result:
        return
    begun = state.phase is not Phase.DEPLOYMENT
    yield units.change(state)
    yield units.move(state)
    if begun:
        yield characters.spell(state)
    yield from units.reveal(state)
    yield units.remove(state)
    yield from characters.hero_tools(state)
    yield field.change_ground()
    yield field.change_army(state)
    yield from units.restore(state)
    if begun:
        yield from field.army_tools(state)
    yield offers.ending(state)
