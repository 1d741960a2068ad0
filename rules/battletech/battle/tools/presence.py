"""Tools for where a unit is, and whether it is in the battle at all."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.battletech.battle.rulings import orders
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.tools.choices import fighting, perhaps, where, which_unit
from rules.battletech.battle.unit import Status, Unit
from rules.board import Board
from rules.engine import offers
from rules.engine.forms import UNCHANGED, Form, Offer, one_of, which_square
from rules.engine.play import Tool
from rules.hexes import FACINGS
from rules.questions import Choice, Kind, Question

_FATE = one_of(
    "fate",
    "What becomes of it",
    (
        Choice(Status.DESTROYED.value, "Destroyed"),
        Choice(Status.ABANDONED.value, "Abandoned by its pilot"),
        Choice(Status.WITHDRAWN.value, "Withdrawn: it goes home as it is"),
        Choice(Status.ESCAPED.value, "Got through: it counts for its mission"),
    ),
)
_FACING = perhaps(
    "facing", "Facing", (Choice(str(n), name.capitalize()) for n, name in enumerate(FACINGS))
)


def tools(state: State) -> Iterator[Offer]:
    if state.board and fighting(state):
        yield _move(state, state.board)
    yield from offers.reveal(state, "They can act in this turn.", *where(state))
    help = "It leaves the battle at once. If it has left already, this changes its fate."
    yield Offer(
        Tool("remove", "Remove a unit", help, (which_unit(state, state.units), _FATE)),
        lambda form: orders.RemoveUnit(form.ids("unit")[0], Status(form.picked("fate"))),
    )
    if lost := [unit for unit in state.units if unit.status is not ACTIVE]:
        yield _restore(state, lost)


def _move(state: State, board: Board) -> Offer:
    square = replace(which_square(board), optional=True, blank_label=UNCHANGED)
    questions = which_unit(state, fighting(state)), square, _FACING
    help = "It costs no MP. Declared shots stand, but a new hex calls off physical attacks."
    return Offer(Tool("move", "Move or turn a unit", help, questions), _moved)


def _moved(form: Form) -> orders.Reposition:
    facing = form.choice("facing")
    return orders.Reposition(form.ids("unit")[0], form.near(), int(facing) if facing else None)


def _restore(state: State, lost: list[Unit]) -> Offer:
    place = "Left empty, it is where the unit fell, or else where its side deploys."
    questions = (
        which_unit(state, lost),
        Question("repaired", "Fully repaired", Kind.FLAG, "Otherwise only what put it out is."),
        *(replace(question, help=place) for question in where(state)),
    )
    return Offer(
        Tool("restore", "Bring a unit back", "It returns at once.", questions),
        lambda form: orders.RestoreUnit(
            unit=form.ids("unit")[0], repaired=form.flag("repaired"), near=form.near()
        ),
    )
