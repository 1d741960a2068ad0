"""The state that a battle starts from."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec import ValidationError

from rules.battletech.battle import scenarios
from rules.battletech.battle.combat.fitness import assess
from rules.battletech.battle.deployment import deployment, facing_the_enemy, why_not_placed
from rules.battletech.battle.state import Army, State
from rules.battletech.battle.unit import NOWHERE, Unit
from rules.battletech.damage import Damage
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import RecordSheet
from rules.battletech.tables import FATAL_GYRO_HITS
from rules.engine.mustering import check_armies, check_two_sides, given_places, mustered
from rules.engine.play import IllegalOrder
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.questions import Choice, Question
from rules.refusal import Refusal

MOST_SIDES = 2


def setup_questions(sides: Sequence[Choice]) -> tuple[Question, ...]:
    """A battle that is set up by hand is a Pitched Battle. Missions have a page of their own."""
    return ()


def start(setup: Setup) -> State:
    check_two_sides(setup.armies)
    check_armies(setup.armies)
    if setup.board and not setup.board.hexes:
        raise Refusal("BattleTech is played on hexes, and this map has squares.")
    tabled = scenarios.Terms.of(setup).by_tables
    units, reserves = mustered(setup.armies, muster, call_sign)
    state = State(
        board=setup.board,
        house_rules=HouseRules.of(setup.house_rules),
        armies=[
            Army(id=a.id, name=a.name, side=a.side, colour=a.colour, by_tables=a.side in tabled)
            for a in setup.armies
        ],
        units=units,
        mission=scenarios.mission_of(setup),
        reserves=reserves,
    )
    state.buildings = dict(state.ground.buildings)
    if setup.board:
        _deploy(state, setup.armies)
    return state


def _deploy(state: State, armies: Sequence[ArmySetup]) -> None:
    board, placed = state.ground.board, []
    for unit, cell in given_places(state, board, armies, partial(why_not_placed, state)):
        unit.cell, unit.wading = cell, state.ground.depth[cell]
        placed.append(unit)
    deployment(state, [unit for unit in state.units if unit.cell == NOWHERE]).apply(state)
    for unit in placed:
        unit.facing = facing_the_enemy(state, unit, unit.cell)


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
        prone=not sheet.vehicle and (fit.gyro_hits >= FATAL_GYRO_HITS or not fit.legs),  # G18
    ).clone()


def call_sign(unit: Unit) -> str:
    """A generated enemy is "Ropewalk RW-2 (Alpha 1)", and its token says "A1"."""
    sign = re.search(r"\((\w+ \d+)\)$", unit.name)
    return sign[1] if sign else unit.name
