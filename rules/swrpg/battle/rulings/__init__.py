"""What the GM decides. A ruling is safe at any point, even between a roll and its spend."""

from rules.engine import rulings
from rules.engine.play import IllegalOrder, Order
from rules.swrpg.battle import rounds
from rules.swrpg.battle.events.course import Ended
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.rulings import arrivals, field, figures, orders, presence
from rules.swrpg.battle.rulings.facts import FACTS as EVENTS
from rules.swrpg.battle.rulings.facts import RollDropped
from rules.swrpg.battle.rulings.log import describe
from rules.swrpg.battle.rulings.orders import ORDERS
from rules.swrpg.battle.state import ACTIVE

__all__ = ["EVENTS", "ORDERS", "describe", "resolve"]


def resolve(referee: Referee, order: Order) -> None:
    """Record one of `ORDERS`, and leave the battle where it can go on."""
    state = referee.state
    _rule(referee, order)
    referee.test_victory()
    roll = state.roll
    if roll and any(state.unit[u].status is not ACTIVE for u in (roll.attacker, roll.target)):
        referee.record(RollDropped(roll.attacker))
    rounds.carry_on(referee)


def _rule(referee: Referee, order: Order) -> None:
    match order:
        case orders.ChangeUnit():
            figures.change(referee, order)
        case orders.ChangeTalent():
            figures.change_talent(referee, order)
        case orders.ChangeCommander():
            figures.change_commander(referee, order)
        case rulings.MoveUnit():
            presence.move(referee, order)
        case orders.RemoveUnit() | orders.ChangeFate():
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
        case orders.MarkObjectives():
            field.mark_objectives(referee, order)
        case orders.ChangeSide():
            field.change_side(referee, order)
        case rulings.WithdrawArmy():
            field.withdraw(referee, order)
        case rulings.EndBattle():
            referee.record(Ended(order.result(referee.state)))
        case _:
            raise IllegalOrder("That order cannot be given now.")
