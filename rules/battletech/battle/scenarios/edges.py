"""Whose edge is whose, and who must make for one (B6, B7, B23, A3)."""

from rules.battletech.battle.combat import is_crippled
from rules.battletech.battle.mission import Edge, Scenario
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Status, Unit
from rules.battletech.ground import ground_of
from rules.board import Board

STAND_FAST = (Scenario.ESCORT, Scenario.BREAKTHROUGH)  # Their defenders never withdraw.


def homes(scenario: Scenario) -> tuple[Edge, Edge]:
    """The attacker's edge, and the defender's."""
    if scenario is Scenario.EXTRACTION:
        return Edge.WEST, Edge.EAST
    return Edge.SOUTH, Edge.NORTH


def home_edge(state: State, side: int) -> Edge:
    return homes(state.mission.scenario)[side != state.mission.attacker]


def depth(board: Board, edge: Edge, cell: int) -> int:
    """How many hexes lie between a cell and an edge."""
    y, x = divmod(cell, board.width)
    if edge in (Edge.NORTH, Edge.SOUTH):
        return y if edge is Edge.NORTH else board.height - 1 - y
    return x if edge is Edge.WEST else board.width - 1 - x


def edge_cells(board: Board, edge: Edge) -> frozenset[int]:
    return ground_of(board).edges[edge]


def is_withdrawing(state: State, unit: Unit) -> bool:
    """E15: a scenario's exemption beats the standing rule, and transports never withdraw."""
    mission = state.mission
    if not state.house_rules.forced_withdrawal or unit.sheet.vehicle:
        return False
    if mission.scenario in STAND_FAST and unit.side == mission.defender:
        return False
    return is_crippled(unit)


def escape_edge(state: State, unit: Unit) -> Edge | None:
    """The edge that the mission asks this unit to leave by."""
    mission = state.mission
    if mission.scenario is Scenario.ESCORT and is_convoy(state, unit):
        return home_edge(state, mission.attacker)
    if mission.scenario is Scenario.BREAKTHROUGH and unit.side == mission.attacker:
        return home_edge(state, mission.defender)
    return home_edge(state, unit.side) if mission.carrier == unit.id else None


def is_convoy(state: State, unit: Unit) -> bool:
    return unit.sheet.vehicle and unit.side == state.mission.defender


def goal_edge(state: State, unit: Unit) -> Edge | None:
    """Where a unit heads without a movement roll, if anywhere."""
    return home_edge(state, unit.side) if is_withdrawing(state, unit) else escape_edge(state, unit)


def exit_status(state: State, unit: Unit, cell: int) -> Status | None:
    """What a unit becomes by leaving the map from this cell. None if it may not."""
    board, escape = state.board, escape_edge(state, unit)
    if board is None:
        return None
    if escape and depth(board, escape, cell) == 0:
        return Status.ESCAPED
    return Status.WITHDRAWN if depth(board, home_edge(state, unit.side), cell) == 0 else None
