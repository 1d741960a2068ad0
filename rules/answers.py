"""Checks answers against their questions, wherever they came from: a form, a file or a record."""

from collections.abc import Iterable

from rules.money import format_money
from rules.questions import Answer, Answers, Kind, Question
from rules.refusal import Refusal


class BadAnswer(Refusal):
    """A refusal that can point at the answer to change."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def completed(questions: Iterable[Question], answers: Answers) -> dict[str, Answer]:
    """A sound answer to every question, with defaults for the missing ones, or `BadAnswer`."""
    asked = {question.key: question for question in questions}
    sound = {key: checked(one, answers.get(key, one.default)) for key, one in asked.items()}
    for key, question in asked.items():
        answer, least = sound[key], sound.get(question.at_least)
        if isinstance(answer, int) and isinstance(least, int) and answer < least:
            other = asked[question.at_least].label
            raise BadAnswer(key, f"“{question.label}” cannot be less than “{other}”.")
    return sound


def checked(question: Question, answer: Answer) -> Answer:
    if answer is None or answer == "":
        if question.kind is Kind.ANY_OF:
            return []
        return None if question.optional else question.default
    if fault := _fault(question, answer):
        raise BadAnswer(question.key, f"{question.label} {fault}.")
    return answer


def _fault(question: Question, answer: Answer) -> str:
    if question.kind in {Kind.NUMBER, Kind.MONEY}:
        if isinstance(answer, int) and question.minimum <= answer <= question.maximum:
            return ""
        write = format_money if question.kind is Kind.MONEY else str
        return f"must be from {write(question.minimum)} to {write(question.maximum)}"
    if question.kind in {Kind.ONE_OF, Kind.ANY_OF}:
        keys = {choice.key for choice in question.choices}
        for key in answer if isinstance(answer, list) else [answer]:
            if key not in keys:
                return f"has no choice called “{key}”"
    return ""
