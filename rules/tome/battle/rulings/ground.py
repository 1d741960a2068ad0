"""The GM changes the map: a forest burns, or a wall falls."""

from rules.engine.ground import cells_between, survey
from rules.engine.rulings import ChangeGround
from rules.tome.battle.events.rulings import GroundChanged
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import Stance
from rules.tome.terrain import TERRAIN, TERRAIN_RULES


def change(referee: Referee, order: ChangeGround) -> None:
    state = referee.state
    block, changes = survey(state.board, order, TERRAIN)
    cells = cells_between(state.board, block)
    stances: tuple[tuple[int, Stance], ...] = ()
    if order.terrain is not None:
        stance = Stance.FORTIFY if TERRAIN_RULES[order.terrain].cover else Stance.SET
        stances = tuple(
            (unit.id, stance)
            for unit in state.units
            if unit.cell in cells and unit.stance not in (None, stance)
        )
    referee.record(
        GroundChanged(
            block=block,
            changes=changes,
            terrain=order.terrain,
            height=order.height,
            stances=stances,
        )
    )
