"""What a battle waits for, and what an order does to it."""

from collections.abc import Iterable
from random import Random

from rules.azgaar.battle.course import fight_round, opening
from rules.azgaar.battle.events import apply
from rules.azgaar.battle.log import doing
from rules.azgaar.battle.luck import Luck
from rules.azgaar.battle.orders import Conclude, FightRound, Intervene, Join, Open
from rules.azgaar.battle.result import ending, why_over
from rules.azgaar.battle.rulings import intervene, join, rule
from rules.azgaar.battle.state import State, clone
from rules.dice import Dice
from rules.engine.play import Action, Decision, Event, IllegalOrder, Order, Result, Temperament


def pending(state: State) -> Decision | Result:
    if state.result:
        return state.result
    everyone = tuple(army.id for army in state.armies)
    if not state.type:
        begin = Action("Open the battle", Open())
        return Decision(army=None, prompt="The sides have met.", actions=(begin,), shared=everyone)
    fight = Action(f"Fight round {len(state.fought) + 1}", FightRound())
    if reason := why_over(state):
        end = Action("End the battle", Conclude())
        actions = (end, fight) if _both_stand(state) else (end,)
        return Decision(army=None, prompt=reason, actions=actions)
    return Decision(
        army=None, prompt=f"Next, {doing(state.phases)}.", actions=(fight,), shared=everyone
    )


def choose(
    state: State,
    rng: Random,
    temperament: Temperament = Temperament.BALANCED,
    unit: int | None = None,
) -> Order:
    """There is nothing to weigh: auto-play fights rounds until `why_over` gives a reason."""
    decision = pending(state)
    if unit is not None or isinstance(decision, Result):
        raise IllegalOrder("There is no order to give.")
    return decision.actions[0].order


def resolve(state: State, order: Order, dice: Dice) -> list[Event]:
    return play(clone(state), order, dice)


def play(state: State, order: Order, dice: Dice) -> list[Event]:
    events = []
    for event in _consequences(state, order, Luck(state, dice)):
        apply(state, event)
        events.append(event)
    return events


def _consequences(state: State, order: Order, luck: Luck) -> Iterable[Event]:
    if state.result:
        raise IllegalOrder("The battle is over.")
    if isinstance(order, Join):
        return join(state, order)
    if isinstance(order, Intervene):
        return intervene(state, order.army)
    if not state.type:
        if not isinstance(order, Open):
            raise IllegalOrder("Open the battle first.")
        return opening(state, luck)
    if isinstance(order, FightRound):
        if not _both_stand(state):
            raise IllegalOrder("One side has no troops left to fight.")
        return fight_round(state, state.type, luck)
    if isinstance(order, Conclude):
        if not why_over(state):
            raise IllegalOrder("The battle has not run its course. Only the GM can end it now.")
        return [ending(state)]
    return rule(state, state.type, order, luck)


def _both_stand(state: State) -> bool:
    return bool(state.attackers.strength and state.defenders.strength)
