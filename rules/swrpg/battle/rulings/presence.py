"""The GM moves, removes or brings back a unit."""

from rules.engine.changes import chosen
from rules.engine.forces import find_unit
from rules.engine.play import IllegalOrder, refuse
from rules.engine.rulings import MoveUnit
from rules.swrpg.battle.lookup import find_active, find_cell
from rules.swrpg.battle.movement import why_not_placed
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.rulings import facts, orders
from rules.swrpg.battle.rulings.arrivals import place_for
from rules.swrpg.battle.state import ACTIVE, Status

_DESTROYED = Status.DESTROYED, Status.CAPTURED


def move(referee: Referee, order: MoveUnit) -> None:
    state = referee.state
    unit, cell = find_active(state, order.unit), find_cell(state, order.square)
    if cell == unit.cell:
        raise IllegalOrder(f"That is where {unit.name} stands already.")
    refuse(why_not_placed(state, unit, cell))
    referee.record(facts.UnitShifted(unit.id, unit.cell, cell))


def remove(referee: Referee, order: orders.RemoveUnit | orders.ChangeFate) -> None:
    """Its Losses are made to fit its fate: beyond the threshold only if it is destroyed."""
    if isinstance(order, orders.RemoveUnit):
        unit = find_active(referee.state, order.unit)
    elif (unit := find_unit(referee.state, order.unit)).status is ACTIVE:
        raise IllegalOrder(f"{unit.name} never left the battle.")
    if order.status is ACTIVE:
        raise IllegalOrder("Say what becomes of the unit.")
    if order.status is unit.status:
        raise IllegalOrder("That would change nothing.")
    threshold = unit.stats.loss_threshold
    destroyed = order.status in _DESTROYED
    losses = max(unit.losses, threshold + 1) if destroyed else min(unit.losses, threshold)
    referee.record(facts.UnitRemoved(unit.id, unit.status, order.status, losses))


def restore(referee: Referee, order: orders.RestoreUnit) -> None:
    state = referee.state
    unit = find_unit(state, order.unit)
    if unit.status is ACTIVE:
        raise IllegalOrder(f"{unit.name} never left the battle.")
    threshold, full = unit.stats.loss_threshold, unit.stats.morale
    losses = chosen(order.losses, unit.losses if unit.losses <= threshold else 0)
    if not 0 <= losses <= threshold:
        raise IllegalOrder(f"{unit.name} can return with 0 to {threshold} Losses.")
    if order.morale is not None and not 0 < order.morale <= (full or 0):
        most = f"can return with 1 to {full} Morale" if full else "has no Morale"
        raise IllegalOrder(f"{unit.name} {most}.")
    referee.record(
        facts.UnitRestored(
            unit=unit.id,
            was=unit.status,
            cell=place_for(state, unit, order.near),
            losses=losses,
            morale=order.morale or unit.morale or full,
        )
    )
