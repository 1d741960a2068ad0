"""What a battle waits for, and what each order does in each phase."""

from rules.dice import Dice
from rules.engine.play import (
    Action,
    Aftermath,
    Decision,
    Event,
    Fate,
    IllegalOrder,
    Order,
    Outcome,
    Result,
    refuse,
)
from rules.tome.battle import approach, orders, turns
from rules.tome.battle.deployment import deployment, why_not_placed
from rules.tome.battle.events.course import Deployed, Ended, Passed, PlayedOn
from rules.tome.battle.go import take_go
from rules.tome.battle.lookup import find_cell, find_unit_on_board
from rules.tome.battle.referee import Referee
from rules.tome.battle.rulings import rule
from rules.tome.battle.state import NOWHERE, Phase, State, Status, Unit, clone
from rules.words import counted

_OUTCOMES = {
    Status.ACTIVE: Outcome.SURVIVED,
    Status.WITHDRAWN: Outcome.SURVIVED,
    Status.UNCONTROLLED: Outcome.UNCONTROLLED,
    Status.FLED: Outcome.UNCONTROLLED,
    Status.BROKEN: Outcome.BROKEN,
    Status.DESTROYED: Outcome.DESTROYED,
}


def turn(state: State) -> int:
    return state.turn


def pending(state: State) -> Decision | Result:
    if state.result:
        return state.result
    if state.phase is Phase.DEPLOYMENT:
        return Decision(
            army=None,
            prompt="Tap a unit and then a square to change where it starts.",
            actions=(
                Action("Begin the battle", orders.Begin()),
                Action(
                    "Deploy automatically",
                    orders.DeployAutomatically(),
                    "Places every unit afresh.",
                ),
            ),
        )
    if state.acting is None:
        winner = turns.stalemate_result(state).winner
        ending = "It is a draw." if winner is None else "The defender wins."
        return Decision(
            army=None,
            prompt=turns.why_stalled(state),
            actions=(
                Action("End the battle", orders.AcceptStalemate(), ending),
                Action("Play on", orders.PlayOn()),
            ),
        )
    if state.phase is Phase.APPROACH:
        return Decision(
            army=state.acting,
            prompt="Move, Set or Fortify one unit, or pass.",
            actions=(Action("Pass", orders.Pass(), "This army moves no more in this round."),),
            shortcut="Play out the approach",
        )
    if state.phase is Phase.ROLL:
        return Decision(
            army=state.acting,
            prompt="Roll a d4 for commands.",
            actions=(Action("Roll commands", orders.RollCommands()),),
            routine=orders.RollCommands(),
        )
    name = state.army[state.acting].name
    label = f"End {name}' turn" if name.endswith("s") else f"End {name}'s turn"
    fights = sum(turns.must_fight(state, unit) for unit in state.controlled(state.acting))
    note = f"Resolves {counted(fights, 'remaining fight')}." if fights else ""
    return Decision(
        army=state.acting,
        prompt=commands_left(state),
        actions=(Action(label, orders.EndTurn(), note),),
    )


def commands_left(state: State) -> str:
    rolled = state.rolled.rating + state.rolled.face if state.rolled else 0
    if state.commands > rolled:  # The GM has granted more.
        return f"{counted(state.commands, 'command')} left"
    return f"{state.commands} of {counted(rolled, 'command')} left"


def resolve(state: State, order: Order, dice: Dice) -> list[Event]:
    return play(clone(state), order, dice)


def play(state: State, order: Order, dice: Dice) -> list[Event]:
    """Resolve an order and apply its events to this very state, as a simulation wants."""
    if state.result:
        raise IllegalOrder("The battle is over.")
    referee = Referee(state)
    match order, state.phase:
        case orders.Act() as act, _:
            play_go(referee, act)
        case orders.RollCommands(), Phase.ROLL if state.acting is not None:
            turns.roll_commands(referee, state.army[state.acting], dice)
        case orders.EndTurn(), Phase.ORDERS:
            turns.end_activation(referee)
        case orders.Pass(), Phase.APPROACH if state.acting is not None:
            referee.record(Passed(state.acting))
            approach.carry_on(referee, ())
        case orders.Place() | orders.DeployAutomatically() | orders.Begin(), Phase.DEPLOYMENT:
            _deploy(referee, order)
        case orders.AcceptStalemate(), Phase.STALEMATE:
            referee.record(Ended(turns.stalemate_result(state)))
        case orders.PlayOn(), Phase.STALEMATE:
            referee.record(PlayedOn())
            turns.begin_turn(referee)
        case _:
            rule(referee, order)
            if state.phase is Phase.APPROACH:
                approach.carry_on(referee, state.units, same_army=True)
            _skip_beaten_army(referee)
    return referee.events


def play_go(referee: Referee, order: orders.Act) -> None:
    if order.together and order.tactic is not orders.Deed.MOVE:
        raise IllegalOrder("Units go together only when they Move.")
    if referee.state.phase is Phase.APPROACH:
        approach.take_approach_go(referee, order)
    else:
        take_go(referee, order)
        _skip_beaten_army(referee)


def _skip_beaten_army(referee: Referee) -> None:
    """An army with no unit left under control has nothing to decide."""
    state = referee.state
    if state.turn and state.acting is not None and not state.controlled(state.acting):
        turns.activate_next(referee)


def _deploy(referee: Referee, order: Order) -> None:
    state = referee.state
    if isinstance(order, orders.Place):
        unit, cell = find_unit_on_board(state, order.unit), find_cell(state, order.square)
        refuse(why_not_placed(state, unit, cell))
        referee.record(Deployed(((unit.id, order.square),)))
    elif isinstance(order, orders.DeployAutomatically):
        referee.record(deployment(state, [u for u in state.units if u.cell != NOWHERE]))
    else:
        approach.begin_approach(referee)


def aftermath(state: State) -> Aftermath:
    return Aftermath(
        fates=tuple(
            Fate(unit.id, _OUTCOMES[unit.status], _wounds(unit))
            for unit in (*state.units, *state.reserves)
        ),
        fallen=tuple(character.id for character in state.characters if not character.alive),
        commanders=tuple(army.commander for army in state.armies if army.commander is not None),
    )


def _wounds(unit: Unit) -> int:
    """A ruling on its full HP lasts one battle, so its wounds must fit the roster's figure."""
    full = unit.mustered_hp or unit.stats.hp
    return min(unit.stats.hp - unit.hp, full - 1) if unit.hp > 0 else full
