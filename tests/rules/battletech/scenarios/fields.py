"""A deployed mission on open ground. Side 1 attacks, with units 1 to 4 against 5 to 8."""

from rules.battletech.battle import scenarios
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import Army, State
from rules.battletech.battle.unit import Unit
from rules.battletech.catalogue import TRANSPORT
from rules.battletech.ground import ground_of
from rules.battletech.house_rules import HouseRules
from rules.battletech.missions.battlefield import PAPER
from rules.dice import TypedDice
from rules.engine.setup import ArmySetup, Setup
from tests.rules.battletech.mechs import TROOPER


def deployed(scenario, sheets=(PAPER,) * 3, **house_rules):
    """An Escort's transports are units 9 to 13. With no sheets, it is played with miniatures."""
    board = scenarios.stage(scenario, sheets) if sheets else None
    names = {1: "Blue", 2: "Red"}
    setup = Setup(
        armies=tuple(ArmySetup(id=n, name=names[n], side=n, colour="", units=()) for n in names),
        board=board,
        house_rules={},
        particulars=scenarios.Terms(scenario=scenario).particulars(),
    )
    roll = [(1, TROOPER)] * 4 + [(2, TROOPER)] * 4
    roll += [(2, TRANSPORT)] * 5 * (scenario is Scenario.ESCORT)
    state = State(
        board=board,
        house_rules=HouseRules(**house_rules),
        armies=[Army(id=side, name=name, side=side, colour="") for side, name in names.items()],
        units=[
            Unit(id=n, army=side, side=side, name=f"Unit {n}", mark="", icon="", sheet=sheet)
            for n, (side, sheet) in enumerate(roll, 1)
        ],
        mission=scenarios.mission_of(setup),
        buildings=dict(ground_of(board).buildings) if board else {},
        turn=1,
    )
    for unit, cell, facing in scenarios.default_places(state, state.units):
        state.unit[unit].cell, state.unit[unit].facing = cell, facing
    return state


def cell(state, name):
    return state.board.index(state.board.named(name))


def name(state, cell):
    return state.board.name_of(state.board.square(cell))


def become(state, status, *units):
    for unit in units:
        state.unit[unit].status = status


def end_turn(state):
    """The log's lines."""
    referee = Referee(state, TypedDice())
    scenarios.end_turn(referee)
    return [str(line) for event in referee.events if (line := scenarios.describe(state, event))]


def winner(state):
    result = scenarios.verdict(state)
    return "nobody yet" if result is None else result.winner
