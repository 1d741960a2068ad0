"""What each order does in each phase, and what becomes of the units."""

from rules.dice import Dice
from rules.engine.play import Aftermath, Event, Fate, IllegalOrder, Order, Outcome, refuse
from rules.swrpg.battle import mass_combat, orders, rounds, rulings, spending, turns, victory
from rules.swrpg.battle.deployment import deployment
from rules.swrpg.battle.events.course import Deployed
from rules.swrpg.battle.lookup import find_active, find_cell
from rules.swrpg.battle.movement import why_not_placed
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.state import ACTIVE, Phase, State, Status, clone

_OUTCOMES = {
    Status.ACTIVE: Outcome.SURVIVED,
    Status.WITHDRAWN: Outcome.SURVIVED,
    Status.BROKEN: Outcome.BROKEN,
    Status.SURRENDERED: Outcome.SURRENDERED,
    Status.DESTROYED: Outcome.DESTROYED,
    Status.CAPTURED: Outcome.DESTROYED,
}


def turn(state: State) -> int:
    return state.round


def resolve(state: State, order: Order, dice: Dice) -> list[Event]:
    return play(clone(state), order, dice)


def play(state: State, order: Order, dice: Dice) -> list[Event]:
    """Resolve an order and apply its events to this very state, as a simulation wants."""
    if state.result:
        raise IllegalOrder("The battle is over.")
    referee = Referee(state)
    if isinstance(order, orders.Spend):
        spending.spend(referee, order)
    elif not isinstance(order, orders.UnitOrder):
        _conduct(referee, order, dice)
    elif state.board:
        turns.take_turn(referee, order, dice)
    else:
        mass_combat.act(referee, order, dice)
    rounds.carry_on(referee)
    return referee.events


def _conduct(referee: Referee, order: Order, dice: Dice) -> None:
    state = referee.state
    match order, state.phase:
        case orders.Place() as place, Phase.DEPLOYMENT:
            referee.record(placing(state, place))
        case orders.DeployAutomatically(), Phase.DEPLOYMENT:
            referee.record(deployment(state, [u for u in state.units if u.status is ACTIVE]))
        case orders.Begin(), Phase.DEPLOYMENT:
            rounds.begin(referee)
        case orders.RollInitiative(), Phase.INITIATIVE:
            rounds.roll_initiative(referee, dice)
        case orders.Concede(), Phase.TURNS if state.acting is not None and not state.roll:
            victory.concede(referee, state.acting)
        case _:
            rulings.resolve(referee, order)


def placing(state: State, order: orders.Place) -> Deployed:
    unit, cell = find_active(state, order.unit), find_cell(state, order.square)
    refuse(why_not_placed(state, unit, cell))
    return Deployed(((unit.id, cell),))


def aftermath(state: State) -> Aftermath:
    return Aftermath(
        tuple(
            Fate(
                unit.id,
                _OUTCOMES[unit.status],
                unit.losses,
                {"captured": True} if unit.status is Status.CAPTURED else {},
            )
            for unit in (*state.units, *state.reserves)
        )
    )
