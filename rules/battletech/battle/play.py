"""What each order does in each phase, and what becomes of the units."""

from rules.battletech.battle import goes, miniatures, orders, phases, rulings, scenarios
from rules.battletech.battle.deployment import deployment, placing
from rules.battletech.battle.events.course import Ended, TurnBegan
from rules.battletech.battle.fact import Fact
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import ACTIVE, Phase, State, clone
from rules.battletech.battle.unit import LOST
from rules.dice import Dice
from rules.engine.forces import side_name
from rules.engine.play import Aftermath, Event, Fate, IllegalOrder, Order, Outcome, Result

_UNBEGUN = (Phase.DEPLOYMENT, Phase.INITIATIVE)


def turn(state: State) -> int:
    return state.turn


def resolve(state: State, order: Order, dice: Dice) -> list[Event]:
    return play(clone(state), order, dice)


def play(state: State, order: Order, dice: Dice) -> list[Event]:
    """Resolve an order and apply its events to this very state, as a simulation wants."""
    if state.result:
        raise IllegalOrder("The battle is over.")
    referee = Referee(state, dice)
    scenarios.tell_casts(referee)
    if state.board is None and not order.needs_referee:
        miniatures.conduct(referee, order)
    elif isinstance(order, orders.UnitOrder):
        goes.take_go(referee, order)
    else:
        _conduct(referee, order)
    phases.carry_on(referee)
    return referee.events


def _conduct(referee: Referee, order: Order) -> None:
    state = referee.state
    match order, state.phase:
        case orders.Place() as place, Phase.DEPLOYMENT:
            referee.record(placing(state, place))
        case orders.DeployAutomatically(), Phase.DEPLOYMENT:
            referee.record(deployment(state, [u for u in state.units if u.status is ACTIVE]))
        case orders.Begin(), Phase.DEPLOYMENT:
            scenarios.watch_cache(referee)
            referee.record(TurnBegan(1))
        case orders.RollInitiative(), Phase.INITIATIVE:
            phases.roll_initiative(referee)
        case orders.Proceed(), phase if phase not in _UNBEGUN and state.acting is None:
            phases.proceed(referee)
        case orders.Concede(), Phase.MOVEMENT if state.acting is not None:
            reason = f"{side_name(state, state.acting)} conceded."
            referee.record(Ended(Result(state.other_side(state.acting), reason)))
        case _:
            rulings.resolve(referee, order)


def apply(state: State, event: Event) -> None:
    if not isinstance(event, Fact):
        raise TypeError(f"{type(event).__name__} is not a BattleTech event.")
    event.apply(state)


def aftermath(state: State) -> Aftermath:
    """Only what is marked on the record sheet lasts. Heat, jams and posture do not."""
    return Aftermath(
        tuple(
            Fate(
                unit.id,
                Outcome.DESTROYED if unit.status in LOST else Outcome.SURVIVED,
                unit.damage.points,
                unit.damage.stored(),
            )
            for unit in (*state.units, *state.reserves)
        )
    )
