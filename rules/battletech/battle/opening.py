"""The state that a battle starts from."""

import re
from collections.abc import Iterable, Sequence

from msgspec import ValidationError
from msgspec.structs import replace

from rules.battletech.battle import scenarios
from rules.battletech.battle.combat.fitness import assess
from rules.battletech.battle.deployment import deployment, facing_the_enemy, why_not_placed
from rules.battletech.battle.state import Army, State
from rules.battletech.battle.unit import NOWHERE, Unit
from rules.battletech.damage import Damage
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import RecordSheet
from rules.engine.marks import marks_for
from rules.engine.play import IllegalOrder
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.engine.soundness import check_two_sides
from rules.questions import Choice, Question
from rules.refusal import Refusal

MOST_SIDES = 2


def setup_questions(sides: Sequence[Choice]) -> tuple[Question, ...]:
    """A battle that is set up by hand is a Pitched Battle. Missions have a page of their own."""
    return ()


def start(setup: Setup) -> State:
    check_two_sides(setup.armies)
    if setup.board and not setup.board.hexes:
        raise Refusal("BattleTech is played on hexes, and this map has squares.")
    tabled = scenarios.Terms.of(setup).by_tables
    units = marked((unit for army in setup.armies for unit in _mustered(army, hidden=False)), ())
    state = State(
        board=setup.board,
        house_rules=HouseRules.of(setup.house_rules),
        armies=[
            Army(id=a.id, name=a.name, side=a.side, colour=a.colour, by_tables=a.side in tabled)
            for a in setup.armies
        ],
        units=units,
        mission=scenarios.mission_of(setup),
        # Each army's are marked apart, so that no mark betrays another's.
        reserves=tuple(
            unit for army in setup.armies for unit in marked(_mustered(army, hidden=True), units)
        ),
    )
    state.buildings = dict(state.ground.buildings)
    if setup.board:
        _deploy(state, [unit for army in setup.armies for unit in army.units if not unit.hidden])
    return state


def _deploy(state: State, arrivals: Sequence[UnitSetup]) -> None:
    board, placed = state.ground.board, []
    for given in arrivals:
        if given.square is None:
            continue
        if not board.holds(given.square):
            raise Refusal(f"The hex given for {given.name} is not on the map.")
        unit, cell = state.unit[given.id], board.index(given.square)
        if why := why_not_placed(state, unit, cell):
            raise Refusal(f"{unit.name} cannot be deployed there. {why}")
        unit.cell, unit.wading = cell, state.ground.depth[cell]
        placed.append(unit)
    deployment(state, [unit for unit in state.units if unit.cell == NOWHERE]).apply(state)
    for unit in placed:
        unit.facing = facing_the_enemy(state, unit, unit.cell)


def _mustered(army: ArmySetup, *, hidden: bool) -> list[Unit]:
    return [muster(unit, army.id, army.side) for unit in army.units if unit.hidden == hidden]


def muster(given: UnitSetup, army: int, side: int) -> Unit:
    """A unit that has no mark or hex yet."""
    try:
        sheet, damage = RecordSheet.of(given.profile), Damage.of(given.condition)
    except ValidationError as error:
        raise IllegalOrder(f"The record sheet of {given.name} cannot be read: {error}.") from error
    fit = assess(sheet, damage)
    return Unit(
        id=given.id,
        army=army,
        side=side,
        name=given.name,
        mark="",
        icon=given.icon,
        sheet=sheet,
        damage=damage,
        prone=not sheet.vehicle and (fit.gyro_hits > 1 or not fit.legs),  # G18
    ).clone()


def marked(units: Iterable[Unit], others: Iterable[Unit]) -> list[Unit]:
    """Copies of these units in id order, with marks that none of the others has."""
    ordered = sorted(units, key=lambda unit: unit.id)
    marks = marks_for(map(_call_sign, ordered), (other.mark for other in others))
    return [replace(unit, mark=mark) for unit, mark in zip(ordered, marks, strict=True)]


def _call_sign(unit: Unit) -> str:
    """A generated enemy is "Ropewalk RW-2 (Alpha 1)", and its token says "A1"."""
    sign = re.search(r"\((\w+ \d+)\)$", unit.name)
    return sign[1] if sign else unit.name
