"""The battle as the board and the army panel show it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.battletech.battle import scenarios
from rules.battletech.battle.deployment import is_placeable
from rules.battletech.battle.mission import LAST_TURN
from rules.battletech.battle.sequence import DECLARING, has_moved, why_idle
from rules.battletech.battle.state import ACTIVE, Army, Phase, State
from rules.battletech.battle.unit import NOWHERE, Status, Unit
from rules.battletech.battle.wording import PHASES
from rules.battletech.customs import WORDS
from rules.battletech.tables import MOVED
from rules.board import Square
from rules.engine.scene import Gauge, Scene, Standing, Token

HOTTEST = 30  # The top of the heat scale.
_GONE = {
    Status.WITHDRAWN: "Withdrawn",
    Status.ESCAPED: "Got away",
    Status.ABANDONED: "Abandoned",
    Status.DESTROYED: "Destroyed",
}


def scene(state: State) -> Scene:
    phase = f"Turn {state.turn} of {LAST_TURN}" if state.turn else PHASES[state.phase]
    if state.turn and state.phase is not Phase.OVER:
        phase += f": {PHASES[state.phase].lower()}"
    return Scene(
        board=state.board,
        turn=state.turn,
        phase=phase,
        armies=tuple(_standing(state, army) for army in state.armies),
        tokens=tuple(_token(state, unit) for unit in state.units),
        markers=scenarios.markers(state),
        reserves=tuple(replace(_plain(unit), condition="Hidden") for unit in state.reserves),
        army_word=WORDS.army,
        group_moves=False,
        has_bot=state.board is not None,
    )


def _standing(state: State, army: Army) -> Standing:
    units = [unit for unit in state.units if unit.army == army.id]
    return Standing(
        army=army.id,
        name=army.name,
        side=army.side,
        colour=army.colour,
        morale=None,
        full_morale=None,
        headline=f"{sum(unit.status is ACTIVE for unit in units)} of {len(units)} fighting",
        notes=tuple(note.removesuffix(".") for note in _notes(state, army) if note),
    )


def _notes(state: State, army: Army) -> Iterator[str]:
    yield scenarios.aim(state, army.side)
    yield scenarios.progress(state, army.side)
    if state.first == army.side and state.phase in DECLARING:
        yield "Acts first this turn"


def _plain(unit: Unit) -> Token:
    whole = unit.sheet.toughness
    return Token(
        unit=unit.id,
        army=unit.army,
        name=unit.name,
        mark=unit.mark,
        icon=unit.icon,
        square=None,
        strength=0 if unit.status is Status.DESTROYED else max(0, whole - unit.damage.points),
        full_strength=whole,
        gauge=None if unit.sheet.vehicle else Gauge("Heat", unit.heat, max(HOTTEST, unit.heat)),
    )


def _token(state: State, unit: Unit) -> Token:
    if unit.status is not ACTIVE:
        return replace(_plain(unit), condition=_GONE[unit.status])
    squares, placed = state.ground.squares, unit.cell != NOWHERE
    down = unit.shut_down or unit.unconscious
    return replace(
        _plain(unit),
        square=squares[unit.cell] if placed else None,
        facing=unit.facing if placed else None,
        twist=unit.twist,
        trail=_trail(state, unit),
        present=True,
        condition=", ".join(_conditions(state, unit)).capitalize(),
        badge="shutdown" if down else "prone" * unit.prone,
        ready=is_placeable(state, unit) or not why_idle(state, unit) or state.board is None,
        spent=unit.acted and (unit.side == state.acting if state.board else bool(state.acting)),
    )


def _trail(state: State, unit: Unit) -> tuple[Square, ...]:
    """There is none once the GM has moved it elsewhere."""
    cells = state.trails.get(unit.id, ())
    return tuple(state.ground.squares[cell] for cell in cells) if cells[-1:] == (unit.cell,) else ()


def _conditions(state: State, unit: Unit) -> Iterator[str]:
    states = {
        "shut down": unit.shut_down,
        "unconscious": unit.unconscious,
        "immobile": unit.stalled,
        "prone": unit.prone,
        "withdrawing": scenarios.is_withdrawing(state, unit),
    }
    yield from (name for name, holds in states.items() if holds)
    if state.house_rules.movement_dice and has_moved(state, unit) and unit.movement.hexes:
        yield f"{MOVED[unit.movement.mode]} {unit.movement.hexes}"
