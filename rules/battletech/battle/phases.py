"""G3: the steps of a turn that hold no choice."""

from rules.battletech.battle import attacks, combat, movement, ramming, scenarios, withdrawal
from rules.battletech.battle.events.course import (
    Ended,
    InitiativeLost,
    InitiativeRolled,
    TurnBegan,
)
from rules.battletech.battle.events.deeds import StoodStill
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.sequence import begin_phase, hand_on
from rules.battletech.battle.state import ACTIVE, Phase


def roll_initiative(referee: Referee) -> None:
    state = referee.state
    totals: dict[int, int] = {}
    while len(set(totals.values())) < len(state.sides):
        for side in state.sides:
            army = next(army for army in state.armies if army.side == side)
            throw = referee.two_d6(f"army {army.id}", "initiative")
            referee.record(InitiativeRolled(side, throw))
            totals[side] = sum(throw)
    referee.record(InitiativeLost(min(totals, key=totals.__getitem__)))
    fighting = [unit for unit in state.units if unit.status is ACTIVE]
    begin_phase(referee, Phase.MOVEMENT, filter(movement.can_move, fighting))
    for unit in fighting:
        if unit.acted:
            referee.record(StoodStill(unit.id, helpless=True))


def proceed(referee: Referee) -> None:
    """Resolve one unit's attack or, with none left, end the phase and begin the next."""
    state = referee.state
    if unit := attacks.next_to_resolve(state):
        attacks.resolve(referee, unit)
    elif state.phase is Phase.PHYSICAL and state.rams:
        ramming.resolve(referee, state.rams[0])
    elif state.phase is Phase.HEAT:
        combat.heat_phase(referee)
        begin_phase(referee, Phase.END)
    elif state.phase is Phase.END:
        _end_turn(referee)
    else:
        combat.end_phase(referee, ramming.topple)
        _begin_next(referee)


def _begin_next(referee: Referee) -> None:
    state = referee.state
    if state.phase is Phase.MOVEMENT:
        begin_phase(referee, Phase.WEAPONS, (u for u in state.units if attacks.may_fire(state, u)))
    elif state.phase is Phase.WEAPONS:
        ramming.call_off(referee)
        strikers = (unit for unit in state.units if attacks.may_strike(state, unit))
        begin_phase(referee, Phase.PHYSICAL, strikers)
    else:
        begin_phase(referee, Phase.HEAT)


def _end_turn(referee: Referee) -> None:
    combat.wake_pilots(referee)
    withdrawal.check_crippled(referee)
    scenarios.end_turn(referee)
    result = scenarios.verdict(referee.state)
    referee.record(Ended(result) if result else TurnBegan(referee.state.turn + 1))


def carry_on(referee: Referee) -> None:
    """After any order. It rolls nothing, so a ruling never waits for dice."""
    state = referee.state
    # Nobody need go on moving against a side that has gone.
    deserted = state.phase is Phase.MOVEMENT and not all(map(state.fighting, state.sides))
    if deserted and (result := scenarios.verdict(state, turn_over=False)):
        referee.record(Ended(result))
    hand_on(referee)
