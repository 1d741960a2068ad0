"""Finds the design that a row names, in a system whose rosters do not spell designs out."""

from collections.abc import Mapping
from difflib import get_close_matches

from rules.questions import Answers
from rules.refusal import Refusal
from rules.rosters.cells import MOST_LETTERS, fold, quoted


class Catalogue:
    def __init__(self, designs: Mapping[str, Answers]) -> None:
        self._designs = {fold(name): (name, answers) for name, answers in designs.items()}

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._designs

    def find(self, name: str) -> tuple[str, Answers]:
        """The design's own name and its answers, or `Refusal`."""
        if name in self:
            return self._designs[fold(name)]
        nearest = get_close_matches(fold(name)[:MOST_LETTERS], self._designs, n=1)
        advice = f"Did you mean {self._designs[nearest[0]][0]}?" if nearest else "Add it first."
        raise Refusal(f"There is no design called {quoted(name)}. {advice}")
