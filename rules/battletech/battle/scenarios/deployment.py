"""Where each side may start (B4, B6, B7, E27, E29), and where it does unless it is moved."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rules.battletech.battle.mission import Edge, Scenario
from rules.battletech.battle.scenarios.edges import depth, edge_cells, home_edge, is_convoy
from rules.battletech.battle.scenarios.sites import TRANSPORTS, drive_costs
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import NOWHERE, Unit
from rules.battletech.ground import NO_ROUTE, Ground, costs_to, ground_of
from rules.engine.play import IllegalOrder

USUAL_DEPTH = 3
BLOCKADE_DEPTH = 6
BASE_RADIUS = 6
ESCORT_RADIUS = 4
INWARD = {Edge.NORTH: 3, Edge.EAST: 4, Edge.SOUTH: 0, Edge.WEST: 1}  # Facings.


class Place(NamedTuple):
    unit: int
    cell: int
    facing: int


class Zone(NamedTuple):
    cells: frozenset[int]
    heart: int  # The cell that a side gathers round.


def deployment_zone(state: State, unit: Unit) -> frozenset[int]:
    """The cells that a unit may start in, whoever stands there now."""
    if state.board is None:
        return frozenset()
    ground = ground_of(state.board)
    if _is_in_file(state, unit):
        return frozenset(convoy_file(ground))
    return _zone(state, ground, unit.side).cells


def default_places(state: State, units: Sequence[Unit]) -> list[Place]:
    """Places for these units around those that stay. A full zone spills over."""
    if state.board is None:
        return []
    ground, moving = ground_of(state.board), {unit.id for unit in units}
    taken = {each.cell for each in state.units if each.id not in moving and each.status is ACTIVE}
    queues: dict[tuple[int, bool], list[int]] = {}
    places = []
    for unit in sorted(units, key=lambda unit: not _is_in_file(state, unit)):
        kind = unit.side, _is_in_file(state, unit)
        if kind not in queues:
            file = convoy_file(ground) if kind[1] else []
            queues[kind] = file + _best_first(state, ground, unit.side)
        cell = next((cell for cell in queues[kind] if cell not in taken), NOWHERE)
        if cell == NOWHERE:
            raise IllegalOrder(f"There is no room on this map for {unit.name}.")
        taken.add(cell)
        places.append(Place(unit.id, cell, INWARD[home_edge(state, unit.side)]))
    return places


def convoy_file(ground: Ground) -> list[int]:
    """In file from the north edge with a hex between each, in the column that suits best."""
    board, costs = ground.board, drive_costs(ground.board)
    rows = range(0, min(2 * TRANSPORTS, board.height), 2)

    def unfitness(column: int) -> tuple[int, int]:
        stuck = sum(costs[board.index((column, row))] == NO_ROUTE for row in rows)
        return stuck, abs(2 * column + 1 - board.width)

    column = min(range(board.width), key=unfitness)
    usable = {
        cell for cell, cost in enumerate(costs) if cost != NO_ROUTE and ground.enterable[cell]
    }
    file = []
    for wanted in (board.index((column, row)) for row in reversed(rows)):
        if usable:
            file.append(wanted if wanted in usable else _nearest(ground, wanted, usable))
            usable.remove(file[-1])
    return file


def _nearest(ground: Ground, wanted: int, cells: Iterable[int]) -> int:
    return min(cells, key=lambda cell: (ground.distance(wanted, cell), cell))


def _is_in_file(state: State, unit: Unit) -> bool:
    return state.mission.scenario is Scenario.ESCORT and is_convoy(state, unit)


def _zone(state: State, ground: Ground, side: int) -> Zone:
    mission, board = state.mission, ground.board
    defends = side == mission.defender
    if defends and mission.scenario is Scenario.BASE_RAID:
        x, y = board.square(sum(mission.base) // len(mission.base))
        before = board.index((x, min(y + 2, board.height - 1)))
        return Zone(_around(ground, mission.base, BASE_RADIUS), before)
    if defends and mission.scenario is Scenario.ESCORT and (file := convoy_file(ground)):
        x, y = board.square(file[0])
        flank = board.index((min(x + 2, board.width - 1), y))  # Out of the convoy's way.
        return Zone(_around(ground, file, ESCORT_RADIUS) - set(file), flank)
    deep = BLOCKADE_DEPTH if defends and mission.scenario is Scenario.BREAKTHROUGH else USUAL_DEPTH
    home = home_edge(state, side)
    depths = {cell: depth(board, home, cell) for cell, free in enumerate(ground.enterable) if free}
    x, y = (board.width - 1) // 2, (board.height - 1) // 2
    front = {
        Edge.NORTH: (x, min(deep, board.height) - 1),
        Edge.EAST: (max(board.width - deep, 0), y),
        Edge.SOUTH: (x, max(board.height - deep, 0)),
        Edge.WEST: (min(deep, board.width) - 1, y),
    }[home]
    return Zone(frozenset(cell for cell in depths if depths[cell] < deep), board.index(front))


def _around(ground: Ground, centres: Collection[int], radius: int) -> frozenset[int]:
    cells = set(centres)
    for _ in range(radius):
        cells |= {near for cell in cells if cell >= 0 for near in ground.neighbours[cell]}
    return frozenset(cell for cell in cells if cell >= 0 and ground.enterable[cell])


def _best_first(state: State, ground: Ground, side: int) -> list[int]:
    """Inside the zone, dry, not walled in, and then near the zone's heart."""
    zone = _zone(state, ground, side)
    costs = costs_to(ground, edge_cells(ground.board, home_edge(state, state.other_side(side))))
    return sorted(
        (cell for cell, free in enumerate(ground.enterable) if free),
        key=lambda cell: (
            cell not in zone.cells,
            ground.depth[cell] > 0,
            costs[cell] == NO_ROUTE,
            ground.distance(zone.heart, cell),
        ),
    )
