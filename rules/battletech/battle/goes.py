"""One unit's go in a phase: its move, or its declaration."""

from rules.battletech.battle import attacks, enemy, movement, orders, ramming, withdrawal
from rules.battletech.battle.events import deeds
from rules.battletech.battle.events.course import Acted
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.sequence import why_idle
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.unit import Mode, Unit
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, Order, refuse

_PHASES = {orders.Fire: Phase.WEAPONS, orders.Strike: Phase.PHYSICAL}


def addressee(state: State, order: orders.UnitOrder) -> Unit:
    """The unit that an order is for, if it may be given one of that kind now."""
    unit = find_unit(state, order.unit)
    refuse(why_idle(state, unit))
    if isinstance(order, orders.ByTables):
        if not state.army[unit.army].by_tables:
            raise IllegalOrder(f"{unit.name} is not run by the tables.")
    elif not isinstance(order, orders.Pass):
        phase = _PHASES.get(type(order), Phase.MOVEMENT)
        if state.phase is not phase:
            raise IllegalOrder(f"That order belongs in the {phase} phase.")
    return unit


def take_go(referee: Referee, order: orders.UnitOrder) -> None:
    unit = addressee(referee.state, order)
    given = _by_tables(referee, unit) if isinstance(order, orders.ByTables) else order
    if isinstance(given, orders.StandUp):
        if movement.stand_up(referee, unit, given):
            return
        movement.stop(referee, unit)
    elif referee.state.phase is Phase.MOVEMENT:
        _move(referee, unit, given)
    else:
        _declare(referee, unit, given)
    referee.record(Acted(unit.id))


def _by_tables(referee: Referee, unit: Unit) -> Order:
    match referee.state.phase:
        case Phase.MOVEMENT:
            return enemy.move_by_tables(referee, unit)
        case Phase.WEAPONS:
            return enemy.fire_by_tables(referee, unit)
        case _:
            return enemy.strike_by_tables(referee, unit)


def _move(referee: Referee, unit: Unit, order: Order) -> None:
    state = referee.state
    match order:
        case orders.Move() if order.mode is not Mode.STAND:
            move = movement.route(state, unit, order)
            refuse(withdrawal.why_not_end(state, unit, move.cell))
            if movement.travel(referee, unit, move) and order.drop:
                referee.record(deeds.Dropped(unit.id))
        case orders.Leave():
            move, status = movement.way_out(state, unit, order)
            if movement.travel(referee, unit, move):
                referee.record(deeds.Departed(unit.id, status))
        case orders.Charge():
            ramming.declare_charge(referee, unit, order)
        case orders.DeathFromAbove():
            ramming.declare_leap(referee, unit, order)
        case _:
            if isinstance(order, orders.Move):
                movement.route(state, unit, order)  # Refuses any hex or facing but its own.
            refuse(withdrawal.why_not_end(state, unit, unit.cell))
            movement.stop(referee, unit)


def _declare(referee: Referee, unit: Unit, order: Order) -> None:
    if isinstance(order, orders.Fire):
        attacks.declare_fire(referee, unit, order)
    elif isinstance(order, orders.Strike):
        attacks.declare_strike(referee, unit, order)
    elif referee.state.phase is Phase.WEAPONS:
        referee.record(deeds.HeldFire(unit.id))
