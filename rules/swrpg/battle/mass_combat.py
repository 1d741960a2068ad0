"""The Mass Combat check: a battle with no map, in which any unit may act at any time.

Each action is one check, counted in `State.round`. `State.acting` only says which side is
likeliest to go next, which is how the bot knows when to play.
"""

from rules.dice import Dice
from rules.engine.forces import find_unit
from rules.engine.play import Decision, Event, IllegalOrder, Order, refuse
from rules.engine.scene import Line
from rules.questions import Choice
from rules.swrpg.battle import attack, turns
from rules.swrpg.battle.events.course import TurnBegan
from rules.swrpg.battle.events.deeds import AttackRolled
from rules.swrpg.battle.events.fact import Fact
from rules.swrpg.battle.events.harm import Left
from rules.swrpg.battle.orders import Attack, Rally, Use, Withdraw
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.state import ACTIVE, Go, State, Status, Unit
from rules.swrpg.effects import Activation

BOARDLESS = Choice("mass-combat", "Mass Combat check")


class CheckBegan(Fact, frozen=True):
    number: int

    def apply(self, state: State) -> None:
        state.round = self.number


class CheckEnded(Fact, frozen=True):
    next_side: int

    def apply(self, state: State) -> None:
        state.go, state.acting = None, self.next_side


EVENTS = (CheckBegan, CheckEnded)


def decision(state: State) -> Decision:
    """What it waits for while no roll is left to spend."""
    fighting = [unit for unit in state.units if unit.status is ACTIVE]
    return Decision(
        army=next_up(state)[0].army,
        prompt="Either side may go next.",
        shared=tuple(dict.fromkeys(unit.army for unit in fighting)),
    )


def next_up(state: State) -> list[Unit]:
    """The units of the side that is likeliest to act. The bot must choose among these."""
    return state.fighting(state.sides[0].id if state.acting is None else state.acting)


def why_idle(state: State, unit: Unit) -> str:
    if unit.status is not ACTIVE:
        return f"{unit.name} left the battle earlier."
    return "The symbols of the last Attack must be spent first." if state.roll else ""


def act(referee: Referee, order: Order, dice: Dice) -> None:
    """Play a unit's order. With nowhere to move to, a talent's maneuver is free."""
    if not isinstance(order, Attack | Rally | Use | Withdraw):
        raise IllegalOrder("That order has no place in a Mass Combat check.")
    state = referee.state
    unit = find_unit(state, order.unit)
    refuse(why_idle(state, unit))
    if state.go is None or state.go.unit != unit.id:
        referee.record(TurnBegan(unit.id))
    go = Go(unit.id)
    if isinstance(order, Use):
        power = turns.find_power(state, unit, order.power)
        if power.activation is Activation.MANEUVER:
            referee.record(turns.use(state, unit, go, order))
            return
    referee.record(CheckBegan(state.round + 1))
    match order:
        case Attack():
            referee.record(AttackRolled(attack.roll_attack(state, unit, order, dice), None))
        case Rally():
            referee.record(turns.rally(state, unit, go, dice))
        case Use():
            referee.record(turns.use(state, unit, go, order))
        case Withdraw():
            referee.record(Left(unit.id, Status.WITHDRAWN))
    referee.record(CheckEnded(state.other_side(unit.side)))
    referee.test_victory()


def describe(event: Event) -> Line | None:
    return Line((f"Check {event.number}",), heading=True) if isinstance(event, CheckBegan) else None
