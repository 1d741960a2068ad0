"""Reserves and reinforcements join the battle."""

from rules.board import Square
from rules.engine.ground import cells_around
from rules.engine.mustering import marked
from rules.engine.play import IllegalOrder
from rules.engine.rulings import Reinforce, Reveal
from rules.swrpg.battle.deployment import back_row
from rules.swrpg.battle.lookup import find_cell
from rules.swrpg.battle.movement import why_not_placed
from rules.swrpg.battle.opening import muster
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.rulings.facts import Arrived
from rules.swrpg.battle.state import NOWHERE, State, Unit, clone


def reveal(referee: Referee, order: Reveal) -> None:
    _arrive(referee, order.reserves(referee.state), order.near, revealed=True)


def bring_in(referee: Referee, order: Reinforce) -> None:
    units = order.mustered(referee.state, muster)
    _arrive(referee, units, order.near, revealed=False)


def place_for(state: State, unit: Unit, near: Square | None) -> int:
    """The nearest free cell to a square, or else to the middle of the unit's back row."""
    if state.board is None:
        return NOWHERE
    middle = find_cell(state, near or (state.board.width // 2, back_row(state, unit.side)))
    for cell in cells_around(state.board, middle):
        if not why_not_placed(state, unit, cell):
            return cell
    raise IllegalOrder(f"There is no room on the map for {unit.name}.")


def _arrive(referee: Referee, units: list[Unit], near: Square | None, *, revealed: bool) -> None:
    state, plan = referee.state, clone(referee.state)
    units = marked(units, state.units)
    for unit in units:
        unit.cell = place_for(plan, unit, near)
        plan.enlist(unit)
    for army in state.armies:
        if group := tuple(unit for unit in units if unit.army == army.id):
            referee.record(Arrived(army.id, group, revealed))
