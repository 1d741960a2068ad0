"""Where a battle on a board and one with miniatures part ways. What they share needs no choice."""

from random import Random

from msgspec.structs import replace

from rules.battletech.battle import adjustments, decisions, enemy, forecasts, miniatures
from rules.battletech.battle.card import card as board_card
from rules.battletech.battle.miniatures import TableOrder, UnitTableOrder
from rules.battletech.battle.options import option_for as board_option_for
from rules.battletech.battle.options import options as board_options
from rules.battletech.battle.state import State
from rules.engine.play import Adjustment, Decision, Forecast, Option, Order, Result, Temperament
from rules.engine.scene import Card
from rules.questions import Answers


def pending(state: State) -> Decision | Result:
    on_the_table = None if state.board or state.result else miniatures.decision(state)
    return on_the_table or decisions.pending(state)


def options(state: State, unit: int) -> list[Option]:
    if state.board or unit not in state.unit:
        return board_options(state, unit)
    return miniatures.options(state, state.unit[unit])


def option_for(state: State, order: Order) -> tuple[int, Option] | None:
    if isinstance(order, UnitTableOrder):
        return order.unit, miniatures.option_of(order)
    return board_option_for(state, order) if state.board else None


def card(state: State, unit: int) -> Card:
    shown = board_card(state, unit)
    if state.board or unit not in state.unit:
        return shown
    return replace(shown, tactics=miniatures.tactics(state, state.unit[unit]))


def forecast(state: State, order: Order) -> Forecast:
    if isinstance(order, TableOrder):
        return miniatures.forecast(state, order)
    return forecasts.forecast(state, order)


def adjustment(state: State, order: Order, *, referee: bool) -> Adjustment | None:
    if isinstance(order, TableOrder):
        return miniatures.adjustment(state, order)
    return adjustments.adjustment(state, order, referee=referee) if state.board else None


def adjusted(state: State, order: Order, answers: Answers) -> Order:
    if isinstance(order, TableOrder):
        return order.answered(answers)
    return adjustments.adjusted(state, order, answers)


def choose(
    state: State,
    rng: Random,
    temperament: Temperament = Temperament.BALANCED,
    unit: int | None = None,
) -> Order:
    return enemy.choose(state, rng, temperament, unit) if state.board else miniatures.choose(state)
