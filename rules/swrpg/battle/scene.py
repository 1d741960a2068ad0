"""The battle as the board and the army panel show it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.scene import Gauge, Marker, Scene, Standing, Token
from rules.swrpg.battle.bonuses import bonuses
from rules.swrpg.battle.deployment import is_placeable
from rules.swrpg.battle.mass_combat import BOARDLESS
from rules.swrpg.battle.readiness import why_idle
from rules.swrpg.battle.state import ACTIVE, NOWHERE, Army, Phase, State, Status, Unit
from rules.swrpg.battle.victory import holders
from rules.swrpg.effects import DUG_IN, Hook
from rules.words import counted

_GONE = {
    Status.WITHDRAWN: "Withdrawn",
    Status.BROKEN: "Broken",
    Status.SURRENDERED: "Surrendered",
    Status.DESTROYED: "Destroyed",
    Status.CAPTURED: "Destroyed, and captured",
}


def scene(state: State) -> Scene:
    held = {
        state.ground.grid.squares[unit.cell]: unit.army
        for side in state.sides
        for unit in holders(state, side.id)
    }
    return Scene(
        board=state.board,
        turn=state.round,
        phase=_phase(state),
        armies=tuple(_standing(state, army) for army in state.armies),
        tokens=tuple(_token(state, unit) for unit in state.units),
        markers=tuple(
            Marker(name="Objective", army=held.get(square), square=square, icon="objective")
            for square in state.objectives
        ),
        reserves=tuple(replace(_plain(unit), condition="Hidden") for unit in state.reserves),
        turn_word="round" if state.board else "check",
        group_moves=False,
    )


def _phase(state: State) -> str:
    if state.board is None:
        return BOARDLESS.label
    if state.round:
        return f"Round {state.round} of {state.house_rules.last_round}"
    return "Initiative" if state.phase is Phase.INITIATIVE else "Deployment"


def _standing(state: State, army: Army) -> Standing:
    units, rules = [unit for unit in state.units if unit.army == army.id], state.house_rules
    headline, working = f"{sum(u.status is ACTIVE for u in units)} of {len(units)} fighting", ""
    score = None
    if state.objectives:
        score = Gauge("Score", state.side[army.side].score, rules.winning_score)
        headline = f"Score {score.value} of {score.full}"
        working = (
            f"Each objective that a side's Infantry holds at the end of a round scores "
            f"{rules.objective_score}. Reaching {rules.winning_score} with a lead wins."
        )
    return Standing(
        army=army.id,
        name=army.name,
        side=army.side,
        colour=army.colour,
        morale=None,
        full_morale=None,
        headline=headline,
        gauge=score,
        working=working,
        notes=tuple(_notes(state, army)),
    )


def _notes(state: State, army: Army) -> Iterator[str]:
    if state.phase is Phase.TURNS:
        waiting = sum(unit.army == army.id for unit in state.waiting(army.side))
        yield f"{counted(waiting, 'unit')} yet to act" if waiting else "Every unit has acted"
    if held := sum(unit.army == army.id for unit in holders(state, army.side)):
        yield f"Holds {counted(held, 'objective')}"
    if state.first == army.side:
        yield "Goes first in each round"
    if state.side[army.side].prepared and state.phase is Phase.DEPLOYMENT:
        yield "Prepared"


def _plain(unit: Unit) -> Token:
    toughness, morale = unit.stats.loss_threshold + 1, unit.morale
    return Token(
        unit=unit.id,
        army=unit.army,
        name=unit.name,
        mark=unit.mark,
        icon=unit.icon,
        square=None,
        strength=max(0, toughness - unit.losses),
        full_strength=toughness,
        gauge=None if morale is None else Gauge("Morale", morale, unit.stats.morale or morale),
    )


def _token(state: State, unit: Unit) -> Token:
    condition, badge = _condition(state, unit)
    return replace(
        _plain(unit),
        square=None if unit.cell == NOWHERE else state.ground.grid.squares[unit.cell],
        present=unit.status is ACTIVE,
        condition=condition,
        badge=badge,
        ready=is_placeable(state, unit) or not why_idle(state, unit),
        spent=unit.acted and state.phase is Phase.TURNS,
    )


def _condition(state: State, unit: Unit) -> tuple[str, str]:
    if unit.status is not ACTIVE:
        return _GONE[unit.status], ""
    names = dict.fromkeys(bonus.source for bonus in unit.bonuses if bonus.key != DUG_IN)
    if any(bonus.key == DUG_IN for bonus in bonuses(state, unit, Hook.DEFENSE)):
        return ", ".join(["Dug in", *names]), "fortify"
    return ", ".join(names), "set" if names else ""
