"""Each scenario's map: how its sheets are joined, and where its objectives lie (E27, G4)."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.battletech.battle.mission import Edge, Scenario
from rules.battletech.ground import NO_ROUTE, costs_to, ground_of
from rules.battletech.maps import Layout, join
from rules.battletech.terrain import CF
from rules.board import Board, Feature
from rules.refusal import Refusal

BASE_CF = (40, 30)
TRANSPORTS = 5
LAYOUTS = {
    Scenario.PITCHED_BATTLE: (Layout.SIDE_BY_SIDE, 2),
    Scenario.BASE_RAID: (Layout.TEE, 3),
    Scenario.EXTRACTION: (Layout.SIDE_BY_SIDE, 3),
    Scenario.ESCORT: (Layout.STACKED, 3),
    Scenario.BREAKTHROUGH: (Layout.STACKED, 2),
}


def stage(scenario: Scenario, sheets: Sequence[Board]) -> Board:
    """Join as many of these sheets as the scenario uses, and build what it needs."""
    layout, most = LAYOUTS[scenario]
    if layout is Layout.TEE and len(sheets) < most:
        layout = Layout.SIDE_BY_SIDE
    board = join(sheets[:most], layout) if len(sheets) > 1 else sheets[0]
    if scenario is Scenario.BASE_RAID:
        return _with_base(board)
    if scenario is Scenario.ESCORT and not is_drivable(board):
        return _with_road(board)
    return board


def painted(board: Board, terrain: Mapping[int, str]) -> Board:
    return replace(
        board,
        terrain=tuple(terrain.get(cell, key) for cell, key in enumerate(board.terrain)),
        features=tuple(feature for feature in board.features if feature.cell not in terrain),
    )


def base_sites(board: Board) -> tuple[int, ...]:
    """Four hexes apart, in the middle of the northern sheets: A-1509 and B-0309."""
    row = (board.sheets[0].height if board.sheets else board.height) // 2
    middle, last = board.width // 2, board.width - 1
    return board.index((max(middle - 2, 0), row)), board.index((min(middle + 2, last), row))


def cache_site(board: Board) -> int:
    """The dry hex nearest the middle: B-0809 on three sheets."""
    ground = ground_of(board)
    middle = board.index(((board.width - 1) // 2, board.height // 2))
    dry = [cell for cell, free in enumerate(ground.enterable) if free and not ground.depth[cell]]
    if not dry:
        raise Refusal("This map has no dry hex for the data cache.")
    return min(dry, key=lambda cell: ground.distance(middle, cell))


def drive_costs(board: Board) -> Sequence[int]:
    """The MP that a transport needs from each cell to the edge that it must leave by."""
    ground = ground_of(board)
    return costs_to(ground, ground.edges[Edge.SOUTH], vehicle=True)


def is_drivable(board: Board) -> bool:
    costs = drive_costs(board)
    return any(costs[cell] != NO_ROUTE for cell in ground_of(board).edges[Edge.NORTH])


def _with_base(board: Board) -> Board:
    sites = base_sites(board)
    board = painted(board, dict.fromkeys(sites, "medium_building"))
    strengths = (Feature(cell, CF, cf) for cell, cf in zip(sites, BASE_CF, strict=True))
    return replace(board, features=(*board.features, *strengths))


def _with_road(board: Board) -> Board:
    """A convoy with no way through would be lost before it moved, so it is given a road."""
    road = range((board.width - 1) // 2, len(board.terrain), board.width)
    heights = list(board.heights)
    for cell in road[1:]:
        behind = heights[cell - board.width]
        heights[cell] = min(max(heights[cell], behind - 1), behind + 1)
    return replace(painted(board, dict.fromkeys(road, "road")), heights=tuple(heights))
