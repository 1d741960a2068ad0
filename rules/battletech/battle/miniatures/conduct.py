"""What each order does with miniatures."""

from rules.battletech.battle import attacks, phases
from rules.battletech.battle.events.course import Acted
from rules.battletech.battle.events.deeds import HeldFire
from rules.battletech.battle.lookup import find_active
from rules.battletech.battle.miniatures.base import TableOrder
from rules.battletech.battle.miniatures.decisions import decision
from rules.battletech.battle.miniatures.striking import RAMS, resolve_ram
from rules.battletech.battle.orders import Pass, Proceed
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import Phase, State
from rules.engine.play import IllegalOrder, Order


def conduct(referee: Referee, order: Order) -> None:
    state = referee.state
    if isinstance(order, TableOrder):
        order.check(state)
        order.carry_out(referee)
    elif isinstance(order, Proceed) and decision(state) is None:
        _proceed(referee)
    elif isinstance(order, Pass) and state.phase is Phase.WEAPONS:
        _hold_fire(referee, order)
    else:
        raise IllegalOrder("That order cannot be given now, in a battle with miniatures.")


def _proceed(referee: Referee) -> None:
    unit = attacks.next_to_resolve(referee.state)
    swing = unit.swings[0] if unit and unit.swings else None
    if unit and swing and swing.manner in RAMS and swing.target.unit is not None:
        resolve_ram(referee, unit, referee.state.unit[swing.target.unit])
    else:
        phases.proceed(referee)


def _hold_fire(referee: Referee, order: Pass) -> None:
    unit = find_active(referee.state, order.unit)
    if unit.acted:
        raise IllegalOrder(f"{unit.name} has no fire to declare now.")
    if not unit.fired:
        referee.record(HeldFire(unit.id))
    referee.record(Acted(unit.id))


def choose(state: State) -> Order:
    """The bot can take only the steps that hold no choice."""
    if state.result or decision(state):
        raise IllegalOrder("Muster cannot see the table, so it cannot play with miniatures itself.")
    return Proceed()
