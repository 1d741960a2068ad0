"""Section 4.3, step 1: where the units and the objectives stand at the start."""

from collections.abc import Sequence
from heapq import heappop, heappush

from rules.board import Square
from rules.engine.play import IllegalOrder
from rules.swrpg.battle.events.course import Deployed
from rules.swrpg.battle.ground import BLOCKED
from rules.swrpg.battle.state import ACTIVE, NOWHERE, Phase, State, Unit
from rules.swrpg.effects import UnitKind

ROWS = 2  # That a side deploys in, while they have room.


def is_placeable(state: State, unit: Unit) -> bool:
    return state.phase is Phase.DEPLOYMENT and unit.status is ACTIVE


def back_row(state: State, side: int) -> int:
    return state.ground.grid.height - 1 if side == state.sides[0].id else 0


def deployment(state: State, units: Sequence[Unit]) -> Deployed:
    """Places for these units around those that stay: the front row first, from the middle."""
    moving = {unit.id for unit in units}
    taken = {unit.cell for unit in state.units if unit.id not in moving} - {NOWHERE}
    places = []
    for side in state.sides:
        own = sorted((unit for unit in units if unit.side == side.id), key=lambda unit: unit.army)
        free = [cell for cell in home_cells(state, side.id) if cell not in taken]
        if len(free) < len(own):
            name = own[len(free)].name
            raise IllegalOrder(f"There is no room on this map for {name}. Choose a larger map.")
        # From the side's own left to its right, so that each army stands together.
        cells = sorted(free[: len(own)], key=lambda cell: _across(state, side.id, cell))
        places += [(unit.id, cell) for unit, cell in zip(own, cells, strict=True)]
    return Deployed(tuple(places))


def home_cells(state: State, side: int) -> list[int]:
    """The passable cells in a side's half of the board, the best to deploy in first."""
    grid, back = state.ground.grid, back_row(state, side)
    costs = state.ground.costs[UnitKind.INFANTRY]
    ranked = []
    for cell, (_, y) in enumerate(grid.squares):
        depth, across = abs(y - back), _across(state, side, cell)
        if depth < grid.height // 2 and costs[cell] != BLOCKED:
            rank = ROWS - 1 - depth if depth < ROWS else depth
            ranked.append((rank, abs(2 * across + 1 - grid.width), across, cell))
    return [cell for *_, cell in sorted(ranked)]


def _across(state: State, side: int, cell: int) -> int:
    x = state.ground.grid.squares[cell][0]
    return x if back_row(state, side) else state.ground.grid.width - 1 - x


def objectives(state: State, count: int) -> tuple[Square, ...]:
    """Spread across the middle, so that the two sides have as nearly the same march as can be."""
    grid = state.ground.grid
    south, north = (_marches(state, side.id) for side in state.sides)
    free = [cell for cell in sorted(south.keys() & north.keys()) if not state.occupants[cell]]
    if len(free) < count:
        raise IllegalOrder(f"This map has room for only {len(free)} objectives.")
    chosen, lead = [], 0
    for place in range(count):
        middle = (place + 0.5) * grid.width / count - 0.5, (grid.height - 1) / 2
        badness = {
            cell: 2 * abs(lead + south[cell] - north[cell])
            + abs(grid.squares[cell][0] - middle[0])
            + abs(grid.squares[cell][1] - middle[1])
            for cell in free
        }
        best = min(free, key=badness.__getitem__)
        free.remove(best)
        chosen.append(grid.squares[best])
        lead += south[best] - north[best]
    return tuple(chosen)


def _marches(state: State, side: int) -> dict[int, int]:
    """What it costs a side's Infantry to reach each cell from its back row."""
    grid, costs = state.ground.grid, state.ground.costs[UnitKind.INFANTRY]
    row = range(back_row(state, side) * grid.width, (back_row(state, side) + 1) * grid.width)
    found = {cell: 0 for cell in row if costs[cell] != BLOCKED}
    queue = [(0, cell) for cell in found]
    while queue:
        spent, here = heappop(queue)
        for cell in grid.neighbours[here]:
            if cell not in found and costs[cell] != BLOCKED:
                found[cell] = spent + costs[cell]
                heappush(queue, (found[cell], cell))
    return found
