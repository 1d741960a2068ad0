"""For a rule system whose orders are given just as they are offered."""

from rules.engine.play import Adjustment, Order
from rules.questions import Answers


def adjustment(state: object, order: Order, *, referee: bool) -> Adjustment | None:
    return None


def adjusted(state: object, order: Order, answers: Answers) -> Order:
    return order
