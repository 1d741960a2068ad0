"""The next order, whatever the phase."""

from random import Random

from rules.battletech.battle import orders
from rules.battletech.battle.enemy.bot.gunner import choose_fire, choose_strike
from rules.battletech.battle.enemy.bot.pilot import choose_move
from rules.battletech.battle.enemy.bot.tempers import TEMPERS
from rules.battletech.battle.sequence import why_idle
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import NOWHERE, Unit
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, Order, Temperament, refuse


def choose(
    state: State,
    rng: Random,
    temperament: Temperament = Temperament.BALANCED,
    unit: int | None = None,
) -> Order:
    if state.result:
        raise IllegalOrder("The battle is over.")
    if unit is not None:
        actor = find_unit(state, unit)
        refuse(why_idle(state, actor))
    elif next_up := _next_up(state):
        actor = next_up
    else:
        return _routine(state)
    if state.army[actor.army].by_tables:
        return orders.ByTables(actor.id)
    if state.board is None:
        return orders.Pass(actor.id)
    if state.phase is Phase.MOVEMENT:
        return choose_move(state, actor, TEMPERS[temperament], rng)
    if state.phase is Phase.WEAPONS:
        return choose_fire(state, actor, TEMPERS[temperament])
    return choose_strike(state, actor)


def _next_up(state: State) -> Unit | None:
    """In roster order (A1)."""
    return next((unit for unit in state.waiting(state.acting) if not why_idle(state, unit)), None)


def _routine(state: State) -> Order:
    if state.phase is Phase.DEPLOYMENT:
        unplaced = any(unit.cell == NOWHERE and unit.status is ACTIVE for unit in state.units)
        return orders.DeployAutomatically() if unplaced and state.board else orders.Begin()
    return orders.RollInitiative() if state.phase is Phase.INITIATIVE else orders.Proceed()
