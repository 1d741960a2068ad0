"""Rulings on the ground, the objectives, and whole sides and armies."""

from rules.board import Board, square_name
from rules.engine.changes import changes_between, check_figure, chosen
from rules.engine.forces import find_army
from rules.engine.ground import block_on, cells_between, survey
from rules.engine.play import IllegalOrder
from rules.engine.rulings import ChangeGround, WithdrawArmy
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.rulings import facts, orders
from rules.swrpg.battle.state import ACTIVE, Phase, State
from rules.swrpg.terrain import IMPASSABLE, TERRAIN


def change_ground(referee: Referee, order: ChangeGround) -> None:
    state = referee.state
    board = _board(state)
    if order.terrain is None or order.height is not None:
        raise IllegalOrder("Choose a terrain. These maps have no heights.")
    block, changes = survey(board, order, TERRAIN)
    if order.terrain == IMPASSABLE:
        for cell in sorted(cells_between(board, block)):
            if unit := state.occupants[cell]:
                raise IllegalOrder(f"{unit.name} stands there. Move it or remove it first.")
            if (square := board.square(cell)) in state.objectives:
                raise IllegalOrder(f"{square_name(square)} is an objective. Clear it first.")
    referee.record(facts.GroundChanged(block, order.terrain, changes))


def mark_objectives(referee: Referee, order: orders.MarkObjectives) -> None:
    board, before = _board(referee.state), referee.state.objectives
    cells = sorted(cells_between(board, block_on(board, order.corners)))
    squares = [board.square(cell) for cell in cells if board.terrain[cell] != IMPASSABLE]
    if not squares:
        raise IllegalOrder("An objective cannot be on Impassable ground.")
    if order.marked:
        after = tuple(dict.fromkeys([*before, *squares]))
    else:
        after = tuple(square for square in before if square not in squares)
    if after == before:
        raise IllegalOrder("That would change nothing.")
    referee.record(facts.ObjectivesChanged(before, after))


def change_side(referee: Referee, order: orders.ChangeSide) -> None:
    state = referee.state
    if (side := state.side.get(order.side)) is None:
        raise IllegalOrder("There is no such side in this battle.")
    if order.prepared is not None and state.phase is not Phase.DEPLOYMENT:
        raise IllegalOrder("A side can prepare only before the battle begins.")
    check_figure("A score", order.score)
    score, prepared = chosen(order.score, side.score), chosen(order.prepared, side.prepared)
    changes = changes_between(_values(side.score, side.prepared), _values(score, prepared))
    referee.record(facts.SideChanged(side=side.id, changes=changes, score=score, prepared=prepared))


def withdraw(referee: Referee, order: WithdrawArmy) -> None:
    army = find_army(referee.state, order.army)
    units = tuple(u.id for u in referee.state.units if u.army == army.id and u.status is ACTIVE)
    if not units:
        raise IllegalOrder(f"There is no unit of {army.name} left to withdraw.")
    referee.record(facts.ArmyWithdrew(army.id, units))


def _values(score: int, prepared: bool) -> dict[str, object]:
    return {"score": score, "prepared": "yes" if prepared else "no"}


def _board(state: State) -> Board:
    if state.board is None:
        raise IllegalOrder("This battle has no map.")
    return state.board
