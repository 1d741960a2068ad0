"""The questions that name a unit."""

from collections.abc import Iterable

from rules.board import square_name
from rules.engine.forms import one_of
from rules.questions import Choice, Question
from rules.tome.battle.state import NOWHERE, State, Unit


def unit_choices(state: State, units: Iterable[Unit]) -> tuple[Choice, ...]:
    return tuple(
        Choice(str(u.id), f"{u.name} ({u.mark}, at {square_name(state.board.square(u.cell))})")
        for u in units
        if u.cell != NOWHERE
    )


def which_unit(state: State) -> Question:
    return one_of("unit", "Unit", unit_choices(state, state.units))
