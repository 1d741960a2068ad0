"""An order that may still be adjusted before it is confirmed."""

from dataclasses import dataclass
from typing import Any

from battles.play.selection import ANSWER_PREFIX, Selection
from campaign.question_form import QuestionForm
from rules.engine.codec import encode
from rules.engine.interface import BattleRules
from rules.engine.play import Adjustment, Forecast, Order
from rules.refusal import Refusal


@dataclass
class Draft:
    subject: str  # The order as it was offered. Answers that were given about another are dropped.
    adjustment: Adjustment
    form: QuestionForm
    order: Order  # With the answers, unless they have a problem.
    forecast: Forecast
    problem: str = ""

    @property
    def unfolded(self) -> bool:
        return self.adjustment.expected or (self.form.is_bound and self.form.has_changed())


def draft_of(
    rules: BattleRules[Any], state: Any, order: Order, selection: Selection, *, referee: bool
) -> Draft | None:
    adjustment = rules.adjustment(state, order, referee=referee)
    if adjustment is None:
        return None
    subject = encode(order)
    data = selection.answered() if selection.adjusting == subject else None
    form = QuestionForm(data, questions=adjustment.questions, prefix=ANSWER_PREFIX)
    draft = Draft(subject, adjustment, form, order, rules.forecast(state, order))
    if form.is_valid():
        try:
            adjusted = rules.adjusted(state, order, form.answers)
            draft.order, draft.forecast = adjusted, rules.forecast(state, adjusted)
        except Refusal as refusal:
            draft.problem = str(refusal)
    else:
        draft.problem = " ".join(f"{each.label}: {each.errors[0]}" for each in form if each.errors)
    return draft
