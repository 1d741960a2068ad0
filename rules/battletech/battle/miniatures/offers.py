"""What a unit's card offers with miniatures, and the form and forecast of each order."""

from rules.battletech.battle.miniatures import footing, notes
from rules.battletech.battle.miniatures.base import TableOrder, UnitTableOrder
from rules.battletech.battle.miniatures.shooting import FireOnTable
from rules.battletech.battle.miniatures.striking import StrikeOnTable
from rules.battletech.battle.state import ACTIVE, State
from rules.battletech.battle.unit import Unit
from rules.engine.play import Adjustment, Forecast, Option
from rules.engine.scene import Tactic

TACTICS: tuple[type[UnitTableOrder], ...] = (  # The likeliest first.
    FireOnTable,
    StrikeOnTable,
    footing.StandOnTable,
    notes.NoteHit,
    footing.PilotOnTable,
    footing.FallOnTable,
    footing.NoteStance,
    notes.NoteCache,
    notes.NoteDeparture,
    notes.NoteResult,
)


def _open_to(state: State, unit: Unit) -> list[type[UnitTableOrder]]:
    if state.result or unit.status is not ACTIVE:
        return []
    return [kind for kind in TACTICS if not kind.why_barred(state, unit)]


def _key(kind: type[UnitTableOrder]) -> str:
    return kind.LABEL.lower().replace(" ", "-")


def tactics(state: State, unit: Unit) -> tuple[Tactic, ...]:
    return tuple(Tactic(_key(kind), kind.LABEL, kind.HELP) for kind in _open_to(state, unit))


def options(state: State, unit: Unit) -> list[Option]:
    return [option_of(kind.likeliest(state, unit)) for kind in _open_to(state, unit)]


def option_of(order: UnitTableOrder) -> Option:
    return Option(tactic=_key(type(order)), order=order)


def forecast(state: State, order: TableOrder) -> Forecast:
    order.check(state)
    return order.forecast(state)


def adjustment(state: State, order: TableOrder) -> Adjustment | None:
    order.check(state)
    questions = order.questions(state)
    return Adjustment(order.FORM, questions, expected=True) if questions else None
