"""T10, R39: Uncontrolled units quit the field."""

from heapq import heappop, heappush

from rules.tome.battle.events.units import Fled
from rules.tome.battle.movement import afford, banked_for, is_locked, steps_from, travel
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import State, Unit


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
    seen = set()
    frontier: list[tuple[int, int, tuple[int, ...]]] = [(0, unit.cell, ())]
    while frontier:
        spent, cell, path = heappop(frontier)
        if state.ground.grid.on_edge(cell):
            return path
        if cell in seen:
            continue
        seen.add(cell)
        for to, cost in steps_from(state, unit, cell):
            if to not in seen:
                due = max(0, cost - banked_for(unit, cell, to))
                heappush(frontier, (spent + due, to, (*path, to)))
    return None
