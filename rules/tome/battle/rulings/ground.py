"""The GM changes the map: a forest burns, or a wall falls."""

from rules.engine.play import IllegalOrder
from rules.tome.battle import orders
from rules.tome.battle.events.rulings import GroundChanged, cells_between
from rules.tome.battle.lookup import find_cell
from rules.tome.battle.referee import Referee
from rules.tome.battle.rulings.figures import changes_between
from rules.tome.battle.state import Stance
from rules.tome.terrain import TERRAIN_RULES
from rules.words import listed

HIGHEST = 9  # And as deep.


def change(referee: Referee, order: orders.ChangeGround) -> None:
    state, board = referee.state, referee.state.board
    for corner in order.corners:
        find_cell(state, corner)
    if order.terrain is not None and order.terrain not in TERRAIN_RULES:
        raise IllegalOrder("Tome has no such terrain.")
    if order.height is not None and abs(order.height) > HIGHEST:
        raise IllegalOrder(f"A square's height is from {-HIGHEST} to {HIGHEST}.")
    xs, ys = zip(*order.corners, strict=True)
    corners = (min(xs), min(ys)), (max(xs), max(ys))
    cells = cells_between(board, corners)
    before = {
        "terrain": listed(sorted({TERRAIN_RULES[board.terrain[cell]].name for cell in cells})),
        "height": listed(map(str, sorted({board.heights[cell] for cell in cells}))),
    }
    after = {} if order.height is None else {"height": str(order.height)}
    stances: tuple[tuple[int, Stance], ...] = ()
    if order.terrain is not None:
        terrain = TERRAIN_RULES[order.terrain]
        after = {"terrain": terrain.name} | after
        stance = Stance.FORTIFY if terrain.cover else Stance.SET
        stances = tuple(
            (unit.id, stance)
            for unit in state.units
            if unit.cell in cells and unit.stance not in (None, stance)
        )
    referee.record(
        GroundChanged(
            corners=corners,
            changes=changes_between(before, after),
            terrain=order.terrain,
            height=order.height,
            stances=stances,
        )
    )
