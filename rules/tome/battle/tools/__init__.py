"""The forms that the GM makes rulings with.

A question about one unit has the key "unit", and one about a square has the key "square".
"""

from collections.abc import Iterator

from rules.engine.forms import Form, Offer
from rules.engine.play import IllegalOrder, Order, Tool
from rules.questions import Answers
from rules.tome.battle.state import Phase, State
from rules.tome.battle.tools import characters, field, units


def tools(state: State) -> list[Tool]:
    return [offer.tool for offer in _offers(state)]


def ruling(state: State, tool: str, answers: Answers) -> Order:
    for offer in _offers(state):
        if offer.tool.key == tool:
            return offer.read(Form(offer.tool, answers))
    raise IllegalOrder("That ruling cannot be made now.")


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
    yield field.ending(state)
