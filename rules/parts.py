"""Which questions one of the GM's own parts must answer, and whether its answers make sense."""

from collections.abc import Sequence

from rules.answers import completed
from rules.questions import Answer, Answers, Question
from rules.sheets import PartKind


def all_questions(kind: PartKind, answers: Answers) -> list[Question]:
    return [*kind.questions, *(kind.entries.asked(answers) if kind.entries else [])]


def relevant_questions(kind: PartKind, answers: Answers) -> list[Question]:
    """Those that the earlier answers call for. An answer that was not asked for calls for none."""
    questions, given = [], dict[str, Answer]()
    for question in all_questions(kind, answers):
        if all(given.get(when.key) in when.answers for when in question.only_if):
            questions.append(question)
            given[question.key] = answers.get(question.key, question.default)
    return questions


def part_answers(kind: PartKind, answers: Answers) -> dict[str, Answer]:
    """A sound answer to each relevant question, or `BadAnswer`."""
    return completed(relevant_questions(kind, answers), answers)


def part_reading(kind: PartKind, name: str, answers: Answers) -> Sequence[str]:
    """What a part does, or `Refusal` if it makes no sense."""
    return kind.reading(name, answers) if kind.reading else ()
