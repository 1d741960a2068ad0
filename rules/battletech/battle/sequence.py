"""G3: the initiative, and how the sides take turns within a phase."""

from collections.abc import Iterable

from rules.battletech.battle.events.course import FellTo, PhaseBegan
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import Unit

DECLARING = (Phase.MOVEMENT, Phase.WEAPONS, Phase.PHYSICAL)


def begin_phase(referee: Referee, phase: Phase, waiting: Iterable[Unit] = ()) -> None:
    referee.record(PhaseBegan(phase, tuple(unit.id for unit in waiting)))


def hand_on(referee: Referee) -> None:
    """Once a side has taken the units that it owes, it is the other's go, if it has any left."""
    state = referee.state
    if state.phase not in DECLARING or state.go or (state.owed and state.waiting(state.acting)):
        return
    first, second = state.first, state.other_side(state.first)
    losers, winners = len(state.waiting(first)), len(state.waiting(second))
    if winners and (state.acting == first or not losers):
        referee.record(FellTo(second, max(1, state.reply) if losers else winners))
    elif losers:
        # The two sides' numbers are compared before either moves.
        owed = max(1, losers // winners) if winners else losers
        referee.record(FellTo(first, owed, reply=winners // losers))
    elif state.acting is not None:
        referee.record(FellTo(None))


def why_idle(state: State, unit: Unit) -> str:
    """Why a unit takes no order now, if it takes none."""
    if unit.status is not ACTIVE:
        return f"{unit.name} left the battle earlier."
    if state.result:
        return "The battle is over."
    if state.phase not in DECLARING:
        return f"No unit takes orders in the {state.phase} phase."
    if unit.shut_down:
        return f"{unit.name} is shut down."
    if unit.unconscious:
        return f"The pilot of {unit.name} is unconscious."
    if unit.acted:
        return f"{unit.name} has nothing more to do in the {state.phase} phase."
    if unit.side != state.acting:
        return "It is the other side's go."
    if state.go and state.go.unit != unit.id:
        return f"{state.unit[state.go.unit].name} must finish its move first."
    return ""


def has_moved(state: State, unit: Unit) -> bool:
    """Whether `Unit.movement` is this turn's."""
    if state.phase is Phase.MOVEMENT:
        return unit.acted
    return state.phase in (Phase.WEAPONS, Phase.PHYSICAL)
