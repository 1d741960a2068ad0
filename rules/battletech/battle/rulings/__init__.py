"""What the GM decides. A ruling is safe at any point, even with attacks declared."""

from rules.battletech.battle.events.course import Ended
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.rulings import (
    arrivals,
    blows,
    field,
    figures,
    loose_ends,
    orders,
    presence,
)
from rules.battletech.battle.rulings.facts import FACTS
from rules.battletech.battle.rulings.log import describe
from rules.battletech.battle.rulings.orders import ORDERS
from rules.engine import rulings
from rules.engine.play import IllegalOrder, Order

__all__ = ["FACTS", "ORDERS", "describe", "resolve"]


def resolve(referee: Referee, order: Order) -> None:
    """Record one of `ORDERS`, and leave the battle where it can go on."""
    if isinstance(order, orders.Edit):
        figures.change(referee, order)
    else:
        _rule(referee, order)
    loose_ends.excuse_the_idle(referee)


def _rule(referee: Referee, order: Order) -> None:
    match order:
        case orders.DealDamage():
            blows.deal(referee, order)
        case orders.Reposition():
            presence.move(referee, order)
        case orders.RemoveUnit():
            presence.remove(referee, order)
        case orders.RestoreUnit():
            presence.restore(referee, order)
        case rulings.Reveal():
            arrivals.reveal(referee, order)
        case rulings.Reinforce():
            arrivals.bring_in(referee, order)
        case _:
            _rule_on_field(referee, order)


def _rule_on_field(referee: Referee, order: Order) -> None:
    match order:
        case rulings.ChangeGround():
            field.change_ground(referee, order)
        case orders.ChangeBuilding():
            field.change_building(referee, order)
        case orders.PlaceCache():
            field.place_cache(referee, order)
        case rulings.WithdrawArmy():
            presence.withdraw(referee, order)
        case rulings.EndBattle():
            referee.record(Ended(order.result(referee.state)))
        case _:
            raise IllegalOrder("That order cannot be given now.")
