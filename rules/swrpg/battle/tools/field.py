"""Tools for the ground, for whole sides and armies, and for the battle's end."""

from collections.abc import Iterator

from rules.engine import offers
from rules.engine.forces import side_names
from rules.engine.forms import Offer, figure, one_of, which_squares, yes_or_no
from rules.engine.play import Tool
from rules.questions import Choice
from rules.swrpg.battle.rulings import orders
from rules.swrpg.battle.state import ACTIVE, Phase, State
from rules.swrpg.terrain import TERRAIN

_MARK, _CLEAR = Choice("mark", "Mark them as objectives"), Choice("clear", "Clear their objectives")


def tools(state: State) -> Iterator[Offer]:
    if state.board:
        yield _objectives()
        yield _side(state)
        yield offers.change_ground(TERRAIN, "Units stay where they are.", heights=False)
    fielded = {unit.army for unit in state.units if unit.status is ACTIVE}
    yield offers.withdraw(Choice(str(a.id), a.name) for a in state.armies if a.id in fielded)
    yield offers.ending(state)


def _objectives() -> Offer:
    questions = which_squares(), one_of("change", "Change", (_MARK, _CLEAR))
    help = "Infantry on an objective scores at the end of each round."
    return Offer(
        Tool("objectives", "Mark or clear objectives", help, questions),
        lambda form: orders.MarkObjectives(form.corners(), form.choice("change") == _MARK.key),
    )


def _side(state: State) -> Offer:
    sides = (Choice(str(side), name) for side, name in side_names(state).items())
    questions = [one_of("side", "Side", sides), figure("score", "Objective score")]
    label, help = "Set a score", "A winning score counts at the end of the round."
    if state.phase is Phase.DEPLOYMENT:
        questions.insert(1, yes_or_no("prepared", "Prepared", "Yes", "No", ""))
        label = "Prepare a side, or set its score"
        help = "A prepared side uses Dig In and Fortify for free as the battle begins."
    return Offer(
        Tool("side", label, help, tuple(questions)),
        lambda form: orders.ChangeSide(
            side=form.ids("side")[0], score=form.number("score"), prepared=form.switch("prepared")
        ),
    )
