"""Rulings on whole armies, and on the battle's end."""

from rules.engine.changes import changes_between, check_figure, chosen
from rules.engine.forces import find_army
from rules.engine.play import IllegalOrder
from rules.engine.rulings import EndBattle, WithdrawArmy
from rules.tome.battle import orders
from rules.tome.battle.events import characters as facts
from rules.tome.battle.events.course import ArmyWithdrew, Ended
from rules.tome.battle.events.rulings import ArmyChanged, Rallied
from rules.tome.battle.events.units import Fled
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import Army, Character, Phase, State, Status
from rules.working import Term


def change(referee: Referee, order: orders.ChangeArmy) -> None:
    state = referee.state
    army = find_army(state, order.army)
    check_figure("Army Morale", order.morale)
    check_figure("A Commander Rating", order.rating)
    check_figure("The number of commands", order.commands)
    if order.commands is not None and (state.phase, state.acting) != (Phase.ORDERS, army.id):
        raise IllegalOrder("Only the army that is giving orders has any commands to change.")
    morale, rating = chosen(order.morale, army.morale), chosen(order.rating, army.rating)
    changes = changes_between(
        _values(army.morale, army.rating, state.commands),
        _values(morale, rating, chosen(order.commands, state.commands)),
    )
    full, working = army.full_morale, army.morale_working
    if morale is not None and (full is None or morale > full):
        full = max(1, morale)
        working = f"{full} by the GM's ruling"
    referee.record(
        ArmyChanged(
            army=army.id,
            changes=changes,
            morale=morale,
            full_morale=full,
            morale_working=working,
            rating=rating,
            commands=order.commands,
        )
    )
    if morale == 0 and not army.routed:
        referee.rout(army)
        referee.test_victory()
    elif morale and army.routed:
        fleeing = [u for u in state.units if u.army == army.id and u.status is Status.UNCONTROLLED]
        referee.record(Rallied(army.id, tuple(unit.id for unit in fleeing)))


def _values(morale: int | None, rating: int, commands: int) -> dict[str, object]:
    return {"Army Morale": morale, "Commander Rating": rating, "commands left": commands}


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


def withdraw(referee: Referee, order: WithdrawArmy) -> None:
    state = referee.state
    army = find_army(state, order.army)
    units = state.controlled(army.id)
    if not units:
        raise IllegalOrder(f"There is no unit of {army.name} left to withdraw.")
    for unit in units:
        if (hero := state.hero_with(unit)) and hero.army != army.id:
            referee.release_hero(unit)
    referee.record(ArmyWithdrew(army.id, tuple(unit.id for unit in units)))
    for unit in state.units:
        if unit.army == army.id and unit.status is Status.UNCONTROLLED:
            referee.record(Fled(unit.id, state.board.square(unit.cell)))
    referee.test_victory()


def end_battle(referee: Referee, order: EndBattle) -> None:
    referee.record(Ended(order.result(referee.state)))
