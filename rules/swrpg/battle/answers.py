"""Reading an adjustment's answers. A missing one leaves its part of the order alone."""

from rules.engine.play import IllegalOrder
from rules.questions import Answers


def number(answers: Answers, key: str, was: int) -> int:
    answer = answers.get(key)
    if answer is None:
        return was
    if not isinstance(answer, int):
        raise IllegalOrder("Dice and symbols are counted in whole numbers.")
    return answer
