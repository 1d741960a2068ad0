"""An order that stands for something done on the table. Its form is also its check."""

from typing import ClassVar, Self

import msgspec

from rules.battletech.battle.lookup import find_active
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Unit
from rules.engine.play import Forecast, IllegalOrder, Order, refuse
from rules.questions import Answer, Answers, Kind, Question


class TableOrder(Order, frozen=True):
    """Each question's key is the name of a field, and its default is that field's value."""

    FORM: ClassVar[str] = "On the table"

    def why_not(self, state: State) -> str:
        raise NotImplementedError

    def forecast(self, state: State) -> Forecast:
        raise NotImplementedError

    def carry_out(self, referee: Referee) -> None:
        raise NotImplementedError

    def questions(self, state: State) -> tuple[Question, ...]:
        return ()

    def answered(self, answers: Answers) -> Self:
        given = {key: value for key, value in answers.items() if key in self.__struct_fields__}
        try:
            return msgspec.convert(msgspec.to_builtins(self) | given, type(self), strict=False)
        except msgspec.ValidationError as error:
            raise IllegalOrder(f"Those answers cannot be read. {error}.") from error

    def check(self, state: State) -> None:
        if state.board:
            raise IllegalOrder("That order is for a battle with miniatures.")
        refuse("The battle is over." if state.result else self.why_not(state))
        for question in self.questions(state):
            refuse(_why_wrong(question, question.default))


class UnitTableOrder(TableOrder, frozen=True):
    """One of the tactics on a unit's card."""

    LABEL: ClassVar[str]
    HELP: ClassVar[str]

    unit: int

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        return ""

    @classmethod
    def likeliest(cls, state: State, unit: Unit) -> Self:
        return cls(unit.id)

    def why_not(self, state: State) -> str:
        return self.why_barred(state, find_active(state, self.unit))


def number(key: str, label: str, value: int, least: int, most: int, help: str = "") -> Question:
    return Question(key, label, Kind.NUMBER, help, value, minimum=least, maximum=most)


def _why_wrong(question: Question, answer: Answer) -> str:
    least, most = question.minimum, question.maximum
    if question.kind is Kind.NUMBER and isinstance(answer, int) and not least <= answer <= most:
        return f"“{question.label}” must be from {least} to {most}."
    if question.kind in (Kind.ONE_OF, Kind.ANY_OF) and answer is not None:
        given = answer if isinstance(answer, list) else [answer]
        if not {choice.key for choice in question.choices}.issuperset(given):
            return f"Choose “{question.label}” from its list."
    return ""
