"""The questions that name a unit or a place."""

from collections.abc import Iterable

from rules.board import square_name
from rules.engine.forms import near, one_of
from rules.questions import Choice, Question
from rules.swrpg.battle.state import ACTIVE, State, Unit


def which_unit(state: State) -> Question:
    return _among(state, (unit for unit in state.units if unit.status is ACTIVE))


def which_lost_unit(state: State) -> Question:
    return _among(state, (unit for unit in state.units if unit.status is not ACTIVE))


def where(state: State) -> list[Question]:
    return [near()] if state.board else []


def _among(state: State, units: Iterable[Unit]) -> Question:
    choices = (Choice(str(u.id), f"{u.name} ({u.mark}, {_note(state, u)})") for u in units)
    return one_of("unit", "Unit", choices)


def _note(state: State, unit: Unit) -> str:
    if unit.status is not ACTIVE:
        return unit.status.capitalize()
    if state.board is None:
        return state.army[unit.army].name
    return f"at {square_name(state.board.square(unit.cell))}"
