"""Rolling a draft's steps. Each has dice of its own, so rolling one again moves no other's."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rules.dice import KeyedDice, Roll
from rules.missions import Cast, Draft, Face, Section, Step
from rules.questions import Choice

T = TypeVar("T")


class StepDice:
    """The dice of one step. It remembers what they showed."""

    def __init__(self, draft: Draft, key: str) -> None:
        self._dice = KeyedDice(f"{draft.seed}|{draft.rerolls.get(key, 0)}")
        self._key = key
        self.faces: list[Face] = []

    def roll(self, sides: int = 6) -> int:
        shows = self._dice.roll(Roll(sides, 0, "generator", self._key))
        self.faces.append(Face(sides, shows))
        return shows

    def total(self) -> int:
        return self.roll() + self.roll()

    def one_of(self, options: Sequence[T]) -> T:
        """An even draw, which needs no die if there is no choice."""
        return options[self.roll(len(options)) - 1 if len(options) > 1 else 0]

    def seed(self) -> int:
        return self._dice.roll(Roll(1_000_000, 0, "map", self._key))


class Roller:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._sections: dict[str, list[Step]] = {}
        self._steps: list[Step] = []
        self._noticed: set[str] = set()

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(Section(title, tuple(each)) for title, each in self._sections.items() if each)

    def begin(self, title: str) -> None:
        self._steps = self._sections.setdefault(title, [])

    def dice(self, key: str) -> StepDice:
        return StepDice(self.draft, key)

    def decide(
        self,
        key: str,
        purpose: str,
        results: Mapping[Choice, T],
        roll: Callable[[StepDice], T],
        notice: str = "",
    ) -> T:
        """The result that was picked, or else the dice's. A pick that no longer fits is dropped."""
        dice, pick = self.dice(key), self.draft.picks.get(key)
        picked = next((choice for choice in results if choice.key == pick), None)
        result = results[picked] if picked else roll(dice)
        choice = picked or next(choice for choice, each in results.items() if each == result)
        self.add(
            Step(
                key=key,
                cast=Cast(purpose, tuple(dice.faces), choice.label),
                choices=tuple(results),
                picked=picked.key if picked else "",
                rerolls=self.draft.rerolls.get(key, 0),
                notice="" if picked or notice in self._noticed else notice,
            )
        )
        if not picked:
            self._noticed.add(notice)
        return result

    def add(self, step: Step) -> None:
        self._steps.append(step)
