"""T10, R39: Uncontrolled units quit the field."""

from heapq import heappop, heappush

from rules.tome.battle.events.units import Fled
from rules.tome.battle.movement import afford, banked_for, steps_from
from rules.tome.battle.occupancy import is_locked
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import State, Unit
from rules.tome.battle.travel import travel


def flee(referee: Referee, unit: Unit) -> None:
    state = referee.state
    way_out = None if is_locked(state, unit) else _way_out(state, unit)
    if way_out is None:
        return
    route, left = afford(state, unit, way_out, unit.stats.move)
    for event in travel(state, unit, None, route):
        referee.record(event)
    if left:
        referee.record(Fled(unit.id, state.board.square(unit.cell)))


def _way_out(state: State, unit: Unit) -> tuple[int, ...] | None:
    """The cheapest path to an edge. Cells count row by row, so ties go to the lowest y, then x."""
    nearest_edge = state.ground.grid.nearest_edge
    seen = set()
    # An A* search: the best exit that open ground would allow is tried first.
    steps, edge = nearest_edge(unit.cell)
    frontier: list[tuple[int, int, int, int, tuple[int, ...]]] = [
        (steps, edge, steps, unit.cell, ())
    ]
    while frontier:
        at_best, _, steps, cell, path = heappop(frontier)
        if not steps:
            return path
        if cell in seen:
            continue
        seen.add(cell)
        for to, cost in steps_from(state, unit, cell):
            if to not in seen:
                spent = at_best - steps + max(0, cost - banked_for(unit, cell, to))
                left, edge = nearest_edge(to)
                heappush(frontier, (spent + left, edge, left, to, (*path, to)))
    return None
