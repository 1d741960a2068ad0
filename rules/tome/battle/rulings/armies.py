"""Rulings on whole armies, and on the battle's end."""

from rules.engine.play import IllegalOrder, Result
from rules.tome.battle import orders
from rules.tome.battle.events import characters as facts
from rules.tome.battle.events.course import Ended, Withdrew
from rules.tome.battle.events.units import Fled
from rules.tome.battle.lookup import find_army
from rules.tome.battle.referee import Referee, side_name
from rules.tome.battle.state import Army, Character, State, Status
from rules.working import Term


def successors(state: State, army: Army) -> list[Character]:
    """T15: the best rated of the army's other characters. There are several in a tie."""
    others = [
        c for c in state.characters if c.army == army.id and c.alive and c.id != army.commander
    ]
    best = max((character.rating for character in others), default=0)
    return [character for character in others if character.rating == best]


def kill_commander(referee: Referee, order: orders.KillCommander) -> None:
    army = find_army(referee.state, order.army)
    if army.commander is None or army.withdrawn:
        raise IllegalOrder(f"No commander of {army.name} is on the field.")
    heirs = successors(referee.state, army)
    if order.successor is not None:
        heirs = [heir for heir in heirs if heir.id == order.successor]
        if not heirs:
            raise IllegalOrder("The successor must be the army's next highest rated character.")
    if len(heirs) > 1:
        raise IllegalOrder("Several characters are tied to take over. Choose one of them.")
    loss = Term(-army.rating, "Commander Rating")
    successor, rating = (heirs[0].id, heirs[0].rating) if heirs else (None, 0)
    referee.record(
        facts.CommanderDied(
            army=army.id, commander=army.commander, successor=successor, rating=rating
        )
    )
    referee.shake(army, [loss])
    referee.test_victory()


def withdraw(referee: Referee, order: orders.Withdraw) -> None:
    state = referee.state
    army = find_army(state, order.army)
    units = state.controlled(army.id)
    if not units:
        raise IllegalOrder(f"There is no unit of {army.name} left to withdraw.")
    for unit in units:
        if (hero := state.hero_with(unit)) and hero.army != army.id:
            referee.release_hero(unit)
    referee.record(Withdrew(army.id, tuple(unit.id for unit in units)))
    for unit in state.units:
        if unit.army == army.id and unit.status is Status.UNCONTROLLED:
            referee.record(Fled(unit.id, state.board.square(unit.cell)))
    referee.test_victory()


def end_battle(referee: Referee, order: orders.EndBattle) -> None:
    if order.winner is None:
        reason = "The GM ended the battle as a draw."
    elif name := side_name(referee.state, order.winner):
        reason = f"The GM gave the victory to {name}."
    else:
        raise IllegalOrder("There is no such side in this battle.")
    referee.record(Ended(Result(order.winner, reason)))
