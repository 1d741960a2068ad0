"""What the GM decides. Each ruling is checked in full before any of it is recorded."""

from rules.engine.play import IllegalOrder, Order
from rules.engine.rulings import ChangeGround, EndBattle, MoveUnit, Reinforce, Reveal, WithdrawArmy
from rules.tome.battle import orders
from rules.tome.battle.lookup import find_cell, find_hero
from rules.tome.battle.referee import Referee
from rules.tome.battle.rulings import armies, arrivals, ground, heroes, spells, units
from rules.tome.battle.state import Phase


def rule(referee: Referee, order: Order) -> None:
    match order:
        case orders.ChangeUnit():
            units.change(referee, order)
        case MoveUnit():
            units.move(referee, order)
        case orders.RemoveUnit():
            units.remove(referee, order)
        case orders.RestoreUnit():
            units.restore(referee, order)
        case orders.ChangeArmy():
            armies.change(referee, order)
        case ChangeGround():
            ground.change(referee, order)
        case Reveal():
            arrivals.reveal(referee, order)
        case Reinforce():
            arrivals.bring_in(referee, order)
        case _:
            _rule_on_table(referee, order)


def _rule_on_table(referee: Referee, order: Order) -> None:
    """R38, R40-R44: what is played at the table, and entered by the GM."""
    match order:
        case orders.AttachHero():
            heroes.attach(referee, order)
        case orders.DetachHero():
            heroes.detach(referee, order)
        case orders.MoveHero():
            hero = find_hero(referee.state, order.hero)
            heroes.move_hero(referee, hero, find_cell(referee.state, order.square))
        case EndBattle():
            armies.end_battle(referee, order)
        case _ if referee.state.phase is Phase.DEPLOYMENT:
            raise IllegalOrder("The battle has not begun.")
        case orders.CastSpell():
            spells.cast(referee, order)
        case orders.AttackLeader():
            heroes.attack_leader(referee, order)
        case orders.KillCommander():
            armies.kill_commander(referee, order)
        case WithdrawArmy():
            armies.withdraw(referee, order)
        case _:
            raise IllegalOrder("That order cannot be given now.")
