"""A cell that lists names with their ranks, such as "Guerrilla 2, Fast"."""

import re
from collections.abc import Iterable, Mapping

from rules.answers import checked
from rules.questions import Answer, Answers, Kind
from rules.refusal import Refusal
from rules.rosters.cells import Vocabulary, fold
from rules.rosters.interface import Column

_RANK = re.compile(r"(?:\s+(?:x|ranks?))?[\s:×(]*([-−]?\d{1,9}(?:\.\d+)?)\)?$", re.IGNORECASE)


def name_and_rank(text: str, vocabulary: Vocabulary) -> tuple[str, int]:
    found = _RANK.search(text[-30:])
    if fold(text) in vocabulary.keys or not found or found[0] == text:
        return text, 1
    name, rank = text.removesuffix(found[0]), found[1]
    if not rank.isdecimal():
        raise Refusal(f"The rank of {name} must be a whole number, not {rank}.")
    return name, int(rank)


def ranks_read(column: Column, listed: Iterable[tuple[Answer, int]]) -> dict[str, Answer]:
    """An answer to each of the column's ranks, from the keys and ranks in a cell."""
    questions = {question.key: question for question in column.ranks}
    answers: dict[str, Answer] = {}
    for key, rank in listed:
        if (question := questions.get(str(key))) is None:
            continue
        if question.key in answers:
            raise Refusal(f"{question.label} is listed twice.")
        is_flag = question.kind is Kind.FLAG
        if is_flag and rank > 1:
            raise Refusal(f"{question.label} has no ranks.")
        answers[question.key] = bool(rank) if is_flag else checked(question, rank or None)
    return {key: answers.get(key, question.default) for key, question in questions.items()}


def ranks_written(
    column: Column, answers: Answers, names: Mapping[str, str], vocabulary: Vocabulary
) -> str | None:
    written = []
    for question in column.ranks:
        name, rank = names[question.key], answers.get(question.key)
        if not isinstance(rank, int) or not rank:
            continue
        if question.kind is Kind.FLAG:
            written.append(name)
        else:
            is_another_name = fold(f"{name}{rank:d}") in vocabulary.keys
            written.append(f"{name} rank {rank:d}" if is_another_name else f"{name} {rank:d}")
    return ", ".join(written) or None
