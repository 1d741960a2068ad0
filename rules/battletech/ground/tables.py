"""A board worked out once into flat lists by cell, which the searches then only look up."""

from functools import cached_property, lru_cache

from rules import hexes
from rules.battletech.ground.moves import PilotingRoll
from rules.battletech.terrain import CF, DEPTH, GOING, LEVELS, ROAD, ROAD_CLEARS
from rules.board import VOID, Board

OFF_MAP = -1
_BOTTOMLESS = -1000  # The height of what is not on the map, so that it hides nothing.

# The MP to step out of a cell by each facing, at `cell * 6 + facing`. 0 where it is barred.
Costs = list[int]


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.squares = [board.square(cell) for cell in range(len(board.terrain))]
        self.on_map = [key != VOID for key in board.terrain]
        self.enterable = [GOING[key].cost is not None for key in board.terrain]
        self.woods = [GOING[key].woods for key in board.terrain]  # In points.
        self.depth: list[int] = []
        self.floor: list[int] = []  # What a unit there stands on.
        self.top: list[int] = []  # Of the ground, or of the roof.
        self.canopy: list[int] = []  # The top, with any trees.
        self.road: list[bool] = []
        self.buildings: dict[int, int] = {}  # Each one's CF when whole.
        figures = {(feature.cell, feature.key): feature.amount for feature in board.features}
        for cell, (key, level) in enumerate(zip(board.terrain, board.heights, strict=True)):
            going = GOING[key]
            depth = max(1, figures.get((cell, DEPTH), going.depth)) if going.depth else 0
            levels = max(1, figures.get((cell, LEVELS), going.levels)) if going.levels else 0
            base = level if self.on_map[cell] else _BOTTOMLESS
            self.depth.append(depth)
            self.floor.append(level - depth)
            self.top.append(base + levels if going.cf else base)
            self.canopy.append(base + levels)
            self.road.append(
                key == "road" or (key in ROAD_CLEARS and figures.get((cell, ROAD), 0) > 0)
            )
            if going.cf:
                self.buildings[cell] = max(1, figures.get((cell, CF), going.cf))
        self.neighbours = [  # By facing, with `OFF_MAP` for any that is.
            tuple(
                board.index(near)
                if board.holds(near) and self.on_map[board.index(near)]
                else OFF_MAP
                for near in hexes.neighbours(square)
            )
            for square in self.squares
        ]

    def distance(self, start: int, end: int) -> int:
        return hexes.distance(self.squares[start], self.squares[end])

    def bearing(self, start: int, end: int) -> int:
        return hexes.bearing(self.squares[start], self.squares[end])

    def facing_towards(self, start: int, end: int) -> int:
        return hexes.facing_towards(self.squares[start], self.squares[end])

    @cached_property
    def edges(self) -> dict[str, frozenset[int]]:
        """The cells of the "north", "east", "south" and "west" edges."""
        width, cells = self.board.width, range(len(self.squares))
        rows = {
            "north": cells[:width],
            "east": cells[width - 1 :: width],
            "south": cells[-width:],
            "west": cells[::width],
        }
        return {
            name: frozenset(cell for cell in row if self.on_map[cell]) for name, row in rows.items()
        }

    @cached_property
    def rolls(self) -> list[tuple[PilotingRoll, ...]]:
        """What a 'Mech rolls for on entering each cell: one PSR or none."""
        return [self._rolls(cell) for cell in range(len(self.squares))]

    @cached_property
    def mech_costs(self) -> Costs:
        return self._costs(vehicle=False)

    @cached_property
    def vehicle_costs(self) -> Costs:
        return self._costs(vehicle=True)

    def costs(self, *, vehicle: bool) -> Costs:
        return self.vehicle_costs if vehicle else self.mech_costs

    def _rolls(self, cell: int) -> tuple[PilotingRoll, ...]:
        if depth := self.depth[cell]:
            return (PilotingRoll(cell, min(depth, 3) - 2, f"entering depth {depth} water"),)
        if self.board.terrain[cell] == "rubble":
            return (PilotingRoll(cell, 0, "entering rubble"),)
        return ()

    def _costs(self, *, vehicle: bool) -> Costs:
        steepest, per_level = (1, 2) if vehicle else (2, 1)
        entry = [
            GOING["deep_water" if depth > 1 else "water" if depth else key].cost or 0
            for key, depth in zip(self.board.terrain, self.depth, strict=True)
        ]
        if vehicle:
            entry = [
                0 if woods > 1 or depth else cost
                for cost, woods, depth in zip(entry, self.woods, self.depth, strict=True)
            ]
        floor, road = self.floor, self.road
        costs = []
        for cell, around in enumerate(self.neighbours):
            for near in around:
                cost = 1 if road[cell] and road[near] else entry[near]
                climb = abs(floor[near] - floor[cell])
                barred = near == OFF_MAP or not cost or climb > steepest
                costs.append(0 if barred else cost + climb * per_level)
        return costs


@lru_cache(maxsize=16)
def ground_of(board: Board) -> Ground:
    """Finding it reads the whole board, so a loop should keep hold of the answer."""
    return Ground(board)
