"""Reserves and reinforcements join the battle."""

from rules.battletech.battle import scenarios
from rules.battletech.battle.combat.pilots import is_wrecked
from rules.battletech.battle.deployment import facing_the_enemy, why_not_placed
from rules.battletech.battle.lookup import find_cell
from rules.battletech.battle.opening import call_sign, muster
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings.facts import Arrived
from rules.battletech.battle.soundness import why_absurd
from rules.battletech.battle.state import State, clone
from rules.battletech.battle.unit import Unit
from rules.board import Square
from rules.engine.ground import cells_around
from rules.engine.mustering import marked
from rules.engine.play import IllegalOrder, refuse
from rules.engine.rulings import Reinforce, Reveal


def reveal(referee: Referee, order: Reveal) -> None:
    _arrive(referee, order.reserves(referee.state), order.near, revealed=True)


def bring_in(referee: Referee, order: Reinforce) -> None:
    units = order.mustered(referee.state, muster)
    for unit in units:
        refuse(why_absurd(unit))
        if is_wrecked(unit):
            raise IllegalOrder(f"{unit.name} cannot fight until it is repaired and has a pilot.")
    _arrive(referee, units, order.near, revealed=False)


def station(state: State, unit: Unit, near: Square | None) -> None:
    """Stand it in the nearest free hex to a square, or else where its side deploys."""
    if state.board is None:
        return
    middle = find_cell(state, near) if near else scenarios.default_places(state, [unit])[0].cell
    for cell in cells_around(state.board, middle):
        if not why_not_placed(state, unit, cell):
            unit.cell, unit.wading = cell, state.ground.depth[cell]
            unit.facing = facing_the_enemy(state, unit, cell)
            return
    raise IllegalOrder(f"There is no room on the map for {unit.name}.")


def _arrive(referee: Referee, units: list[Unit], near: Square | None, *, revealed: bool) -> None:
    state, plan = referee.state, clone(referee.state)
    units = marked(units, state.units, call_sign)
    for unit in units:
        unit.acted = state.acting is None  # It joins a phase only while units are taking turns.
        station(plan, unit, near)
        plan.enlist(unit)
    for army in state.armies:
        if group := tuple(unit for unit in units if unit.army == army.id):
            referee.record(Arrived(army.id, group, revealed))
