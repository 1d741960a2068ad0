"""Section 4, steps 4-8: turns, activations and the stalemate."""

from rules.dice import Dice, Roll
from rules.engine.forces import side_name
from rules.engine.play import Result
from rules.tome.battle.combat import melee_targets
from rules.tome.battle.events.course import Activated, CommandsRolled, Stalled, TurnBegan
from rules.tome.battle.flight import flee
from rules.tome.battle.go import take_go
from rules.tome.battle.orders import Act, Deed
from rules.tome.battle.referee import Referee
from rules.tome.battle.state import ACTIVE, NOWHERE, Army, State, Status, Unit

QUIET_TURNS = 3
LAST_TURN = 100  # If the GM plays on, the ending is offered again after as many more.


def begin_turn(referee: Referee, quiet_turns: int = 0) -> None:
    state = referee.state
    uncommitted = [army.id for army in state.armies if army.id not in state.battle_order]
    present = {unit.army for unit in state.units if unit.cell != NOWHERE}
    armies = tuple(army for army in (*state.battle_order, *uncommitted) if army in present)
    referee.record(TurnBegan(state.turn + 1, armies, quiet_turns))
    activate_next(referee)


def activate_next(referee: Referee) -> None:
    """Go on to the next army that has something to decide."""
    state = referee.state
    for army in state.waiting:
        units = [unit for unit in state.units if unit.army == army and unit.cell != NOWHERE]
        if not units:
            continue
        referee.record(Activated(army))
        for unit in units:
            if unit.status is Status.UNCONTROLLED:
                flee(referee, unit)
        if state.controlled(army):
            return
    quiet_turns = 0 if state.eventful else state.quiet_turns + 1
    if quiet_turns >= QUIET_TURNS or state.turn % LAST_TURN == 0:
        referee.record(Stalled(why_stalled(state)))
    else:
        begin_turn(referee, quiet_turns)


def roll_commands(referee: Referee, army: Army, dice: Dice) -> None:
    """T16."""
    face = dice.roll(Roll(4, referee.state.turn, f"army {army.id}", "commands"))
    referee.record(CommandsRolled(army.id, army.rating, face, army.rating + face))


def must_fight(state: State, unit: Unit) -> bool:
    """R24."""
    return unit.status is ACTIVE and not unit.acted and melee_targets(state, unit, unit.cell)[1]


def end_activation(referee: Referee) -> None:
    """Step 5.8: those in contact that have not acted fight, and then the next army acts."""
    state = referee.state
    for unit in state.controlled(state.acting):
        if must_fight(state, unit):
            take_go(referee, Act(unit.id, Deed.ATTACK))
            if state.result:
                return
    activate_next(referee)


def why_stalled(state: State) -> str:
    if state.turn % LAST_TURN == 0:
        return f"The battle has lasted {state.turn} turns."
    return f"Nobody has been hurt or come any nearer for {QUIET_TURNS} turns."


def stalemate_result(state: State) -> Result:
    defender = state.defender
    if defender is None or not any(u.side == defender and u.status is ACTIVE for u in state.units):
        return Result(None, "The battle ended in a stalemate.")
    return Result(defender, f"The attack stalled, and {side_name(state, defender)} held out.")
