"""What a board means under Tome's rules, worked out once and shared by every battle on it."""

from functools import cache, lru_cache
from heapq import heappop, heappush

from rules.board import Board
from rules.squares import grid_of
from rules.tome.terrain import TERRAIN_RULES
from rules.working import Term

STEEPEST_CLIMB = 3  # R14
MARCH_HORIZON = 14  # How far around a goal `marches` looks, so that huge boards stay quick.
STRONG_COVER = 2


class Ground:
    def __init__(self, board: Board, diagonals: bool) -> None:
        self.grid = grid_of(board.width, board.height, diagonals=diagonals)
        self.terrain = [TERRAIN_RULES[key] for key in board.terrain]
        self.heights = board.heights
        # For each cell, the neighbours that can be entered from it and what the ground charges.
        self.steps = [
            {
                to: max(1, 1 + self.terrain[to].cost + self._slope(cell, to))
                for to in neighbours
                if self._slope(cell, to) <= STEEPEST_CLIMB
            }
            for cell, neighbours in enumerate(self.grid.neighbours)
        ]
        self.in_sight = lru_cache(maxsize=8192)(self._in_sight)
        self.strongholds_near = cache(self._strongholds_near)
        self.marches = lru_cache(maxsize=512)(self._marches)

    def _slope(self, cell: int, to: int) -> int:
        """T32: up costs the rise, and any way down is 1 less."""
        return max(-1, self.heights[to] - self.heights[cell])

    def step_terms(self, cell: int, to: int) -> list[Term]:
        """What the ground adds to the 1 that a step costs."""
        terrain, slope = self.terrain[to], self._slope(cell, to)
        terms = [Term(terrain.cost, terrain.name.lower())] if terrain.cost else []
        if slope > 0 or (slope and terrain.cost):
            terms.append(Term(slope, "uphill" if slope > 0 else "downhill"))
        return terms

    def _in_sight(self, cell: int, other: int) -> bool:
        """R29."""
        return not any(self.terrain[at].blocks_sight for at in self.grid.between(cell, other))

    def _strongholds_near(self, cell: int) -> tuple[int, ...]:
        """The cells of strong cover within two steps."""
        neighbours = self.grid.neighbours
        near = {far for beside in neighbours[cell] for far in (beside, *neighbours[beside])}
        return tuple(at for at in near if self.terrain[at].cover >= STRONG_COVER)

    def _marches(self, goal: int) -> dict[int, int]:
        """What it costs to get next to the goal from the cells around it, if no unit is about."""
        distances, neighbours = self.grid.distances(goal), self.grid.neighbours
        costs: dict[int, int] = {}
        frontier = sorted((0, cell) for cell in (goal, *neighbours[goal]))
        while frontier:
            cost, cell = heappop(frontier)
            if cell in costs:
                continue
            costs[cell] = cost
            for behind in neighbours[cell]:
                near = behind not in costs and distances[behind] <= MARCH_HORIZON
                if near and (step := self.steps[behind].get(cell)):
                    heappush(frontier, (cost + step, behind))
        return costs


@lru_cache(maxsize=16)
def ground_of(board: Board, diagonals: bool) -> Ground:
    return Ground(board, diagonals)
