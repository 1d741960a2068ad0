"""The battle as the board and the army panel show it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.scene import Marker, Scene, Standing, Token
from rules.tome.battle.deployment import is_placeable
from rules.tome.battle.go import why_idle
from rules.tome.battle.occupancy import is_locked
from rules.tome.battle.play import commands_left
from rules.tome.battle.state import ACTIVE, NOWHERE, Army, Stance, State, Status, Unit
from rules.words import ordinal


def scene(state: State) -> Scene:
    return Scene(
        board=state.board,
        turn=state.turn,
        phase=_phase(state),
        armies=tuple(_standing(state, army) for army in state.armies),
        tokens=tuple(_token(state, unit) for unit in state.units),
        markers=tuple(
            Marker(
                name=hero.name,
                army=hero.army,
                square=state.board.square(state.cell_of(hero)),
                icon="hero",
            )
            for hero in state.heroes()
        ),
        reserves=tuple(_reserve(state, unit) for unit in state.reserves),
    )


def _phase(state: State) -> str:
    if state.turn:
        return f"Turn {state.turn}"
    return f"Approach, round {state.round}" if state.round else "Deployment"


def _standing(state: State, army: Army) -> Standing:
    return Standing(
        army=army.id,
        name=army.name,
        side=army.side,
        colour=army.colour,
        morale=army.morale,
        full_morale=army.full_morale,
        working=army.morale_working,
        notes=tuple(_notes(state, army)),
    )


def _notes(state: State, army: Army) -> Iterator[str]:
    if army.commander is None:
        yield f"No commander (rating {army.rating})"
    else:
        yield f"{state.character[army.commander].name} (rating {army.rating})"
    if army.id == state.acting and state.rolled:
        roll = f"rating {state.rolled.rating} + d4: {state.rolled.face}"
        yield f"To act: {commands_left(state)} ({roll})"
    elif army.id == state.acting:
        yield "To act: roll for commands" if state.turn else "To act: one unit, or pass"
    if army.withdrawn:
        yield "Withdrawn"
    elif army.routed:
        yield "Routed, but some units fight on" if state.controlled(army.id) else "Routed"
    if army.id in state.battle_order:
        yield f"Battle Order: {ordinal(state.battle_order.index(army.id) + 1)}"
    elif state.turn:
        yield "Uncommitted"


def _token(state: State, unit: Unit) -> Token:
    condition, badge = _condition(state, unit)
    return Token(
        unit=unit.id,
        army=unit.army,
        name=unit.name,
        mark=unit.mark,
        icon=unit.icon,
        square=None if unit.cell == NOWHERE else state.board.square(unit.cell),
        strength=max(0, unit.hp),
        full_strength=unit.stats.hp,
        condition=condition,
        badge=badge,
        ready=is_placeable(state, unit) or not why_idle(state, unit),
        spent=unit.army == state.acting and unit.acted,
    )


def _reserve(state: State, unit: Unit) -> Token:
    return replace(_token(state, unit), condition="Hidden", badge="", ready=False)


def _condition(state: State, unit: Unit) -> tuple[str, str]:
    if unit.status is not ACTIVE:
        return unit.status.capitalize(), "fleeing" if unit.status is Status.UNCONTROLLED else ""
    if is_locked(state, unit):
        return "Locked in melee", "locked"
    if unit.stance:
        return ("Fortified", "fortify") if unit.stance is Stance.FORTIFY else ("Set", "set")
    return ("Part-way through a move", "banked") if unit.bank else ("", "")
