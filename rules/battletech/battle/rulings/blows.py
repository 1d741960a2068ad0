"""The GM deals damage, and the rules take it from there."""

from rules.battletech.battle import combat
from rules.battletech.battle.lookup import find_active
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings.figures import check_location
from rules.battletech.battle.rulings.orders import DealDamage
from rules.battletech.battle.state import Phase
from rules.battletech.tables import grouped
from rules.engine.play import IllegalOrder

MOST_DAMAGE = 400  # A full bin of machine gun ammunition.


def deal(referee: Referee, order: DealDamage) -> None:
    unit = find_active(referee.state, order.unit)
    if not 1 <= order.points <= MOST_DAMAGE:
        raise IllegalOrder(f"Damage is from 1 to {MOST_DAMAGE} points.")
    if order.location:
        check_location(unit, order.location)
    combat.take_hit(
        referee,
        unit,
        grouped(order.points) if order.grouped else (order.points,),
        order.side,
        chart=order.chart,
        location=order.location,
        cause="the GM's ruling",
    )
    # Among attacks it counts with the rest of the phase's damage (G3). Otherwise it stands alone.
    if referee.state.phase not in (Phase.WEAPONS, Phase.PHYSICAL):
        combat.end_phase(referee)
