"""What may be changed in an order before it is given: passengers, the GM's dice and spends."""

from msgspec.structs import replace

from rules.board import square_name, square_named
from rules.engine.play import Adjustment, IllegalOrder, Order
from rules.questions import Answers, Choice, Kind, Question
from rules.swrpg.battle import movement
from rules.swrpg.battle.answers import number
from rules.swrpg.battle.lookup import find_active, find_cell
from rules.swrpg.battle.orders import Attack, Extra, Move, Spend
from rules.swrpg.battle.pools import MOST_EXTRA
from rules.swrpg.battle.spend_form import respent, spend_questions
from rules.swrpg.battle.state import State
from rules.swrpg.dice import DieType

_EXTRAS = {die.value: f"{die.capitalize()} dice" for die in DieType} | {
    "upgrades": "Upgrades for the attacker",
    "target_upgrades": "Upgrades for the target",
}


def adjustment(state: State, order: Order, *, referee: bool) -> Adjustment | None:
    match order:
        case Spend() if questions := spend_questions(state, order, referee=referee):
            return Adjustment("Spend the symbols differently", questions)
        case Attack() if referee:
            questions = extra_questions(order.extra)
            if state.board is None:
                return Adjustment("Add leadership and dice", questions, expected=True)
            return Adjustment("Add or take away dice", questions)
        case Move() if questions := _passenger_questions(state, order):
            return Adjustment("Bring a passenger", questions, expected=True)
    return None


def adjusted(state: State, order: Order, answers: Answers) -> Order:
    match order:
        case Spend():
            return respent(state, order, answers)
        case Attack():
            return replace(order, extra=read_extra(order.extra, answers))
        case Move():
            return _with_passengers(state, order, answers)
    return order


def extra_questions(extra: Extra | None) -> tuple[Question, ...]:
    return tuple(
        Question(
            key,
            label,
            Kind.NUMBER,
            default=getattr(extra, key, 0),
            minimum=-MOST_EXTRA,
            maximum=MOST_EXTRA,
        )
        for key, label in _EXTRAS.items()
    )


def read_extra(extra: Extra | None, answers: Answers) -> Extra | None:
    counts = {key: number(answers, key, getattr(extra, key, 0)) for key in _EXTRAS}
    return Extra(**counts) if any(counts.values()) else None


def _passenger_questions(state: State, order: Move) -> tuple[Question, ...]:
    unit, squares = find_active(state, order.unit), state.ground.grid.squares
    cells = sorted(movement.landings(state, unit, find_cell(state, order.square)))
    names = [square_name(squares[cell]) for cell in cells]
    chosen = {rider: square_name(square) for rider, square in order.passengers}
    return tuple(
        Question(
            f"carry_{rider.id}",
            f"{rider.name} ({rider.mark})",
            Kind.ONE_OF,
            default=chosen.get(rider.id),
            choices=tuple(Choice(name, f"Set down at {name}") for name in names),
            optional=True,
            blank_label="Stays behind",
        )
        for rider in movement.passengers(state, unit)
        if names
    )


def _with_passengers(state: State, order: Move, answers: Answers) -> Move:
    passengers = []
    for question in _passenger_questions(state, order):
        if answer := answers.get(question.key, question.default):
            if (square := square_named(str(answer))) is None:
                raise IllegalOrder(f"Choose a square for {question.label} from the list.")
            passengers.append((int(question.key.removeprefix("carry_")), square))
    return replace(order, passengers=tuple(passengers))
