"""The questions that name a unit, a location or a place."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.battletech.battle.lookup import hex_name
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import Unit
from rules.engine.forms import UNCHANGED, figure, near, one_of
from rules.questions import Choice, Kind, Question


def fighting(state: State) -> list[Unit]:
    return [unit for unit in state.units if unit.status is ACTIVE]


def unit_choices(state: State, units: Iterable[Unit]) -> list[Choice]:
    return [Choice(str(u.id), f"{u.name} ({u.mark}, {_note(state, u)})") for u in units]


def which_unit(state: State, units: Iterable[Unit]) -> Question:
    return one_of("unit", "Unit", unit_choices(state, units))


def location_choices(units: Iterable[Unit]) -> list[Choice]:
    locations = dict.fromkeys(at for unit in units for at in unit.sheet.structure)
    return [
        Choice(at.value, at.label.capitalize() + " of a vehicle" * at.islower()) for at in locations
    ]


def where(state: State) -> list[Question]:
    return [near(state.board)] if state.board else []


def up_to(most: int, key: str, label: str, help: str = "") -> Question:
    return replace(figure(key, label, help), maximum=most)


def perhaps(key: str, label: str, choices: Iterable[Choice], blank: str = UNCHANGED) -> Question:
    return Question(
        key, label, Kind.ONE_OF, choices=tuple(choices), optional=True, blank_label=blank
    )


def _note(state: State, unit: Unit) -> str:
    if unit.status is not ACTIVE:
        return unit.status.value
    return f"at {hex_name(state, unit.cell)}" if state.board else state.army[unit.army].name
