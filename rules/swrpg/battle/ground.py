"""Section 4.2: what a board's squares cost and give, and the range bands, worked out once."""

from functools import lru_cache

from rules.board import Board
from rules.squares import grid_of
from rules.swrpg.effects import Band, UnitKind
from rules.swrpg.house_rules import HouseRules
from rules.swrpg.terrain import IMPASSABLE, RUGGED, URBAN

BLOCKED = 10**6  # The cost of a square that cannot be entered.
BANDS = tuple(Band)  # The nearest first.
_NO_BOARD = Board(0, 0, (), ())


class Ground:
    def __init__(self, board: Board, rules: HouseRules) -> None:
        self.grid = grid_of(board.width, board.height)
        self.terrain = board.terrain
        on_foot = {URBAN: rules.urban_infantry_cost, RUGGED: rules.rugged_infantry_cost}
        driving = {URBAN: rules.urban_vehicle_cost, RUGGED: rules.rugged_vehicle_cost}
        self.costs = {
            UnitKind.INFANTRY: self._table(on_foot | {IMPASSABLE: BLOCKED}, 1),
            UnitKind.VEHICLE: self._table(driving | {IMPASSABLE: BLOCKED}, 1),
        }
        cover = {RUGGED: rules.rugged_defense}
        self.cover = {
            UnitKind.INFANTRY: self._table(cover | {URBAN: rules.urban_defense}, 0),
            UnitKind.VEHICLE: self._table(cover, 0),
        }
        limits = rules.close_squares, rules.short_squares, rules.medium_squares, rules.long_squares
        self.bands = [  # By distance.
            next((b for b, most in zip(BANDS, limits, strict=False) if far <= most), Band.EXTREME)
            for far in range(max(board.width, board.height))
        ]

    def _table(self, figures: dict[str, int], usual: int) -> list[int]:
        return [figures.get(key, usual) for key in self.terrain]

    def band(self, start: int, end: int) -> Band:
        return self.bands[self.grid.distances(start)[end]]


@lru_cache(maxsize=32)
def ground_of(board: Board | None, rules: HouseRules) -> Ground:
    return Ground(board or _NO_BOARD, rules)
