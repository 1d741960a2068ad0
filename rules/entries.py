"""A list that the GM adds to within one form, such as a talent's effects.

Its answers are as flat as any others: the second effect's hook is under "effect-2-hook".
"""

from collections.abc import Iterable
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from rules.questions import Answer, Answers, Question, When


class Entries(Struct, frozen=True):
    noun: str
    questions: tuple[Question, ...]  # The first is always asked, and shows that an entry exists.
    most: int

    def key(self, number: int, key: str) -> str:
        return f"{self.noun}-{number}-{key}"

    def title(self, number: int) -> str:
        return f"{self.noun.capitalize()} {number}"

    def numbers(self, answers: Answers) -> list[int]:
        first = self.questions[0].key
        return list(takewhile(lambda n: self.key(n, first) in answers, range(1, self.most + 1)))

    def asked(self, answers: Answers) -> list[Question]:
        """The questions of every entry that the answers have."""
        return [
            replace(
                question,
                key=self.key(number, question.key),
                section=self.title(number),
                only_if=tuple(When(self.key(number, w.key), w.answers) for w in question.only_if),
            )
            for number in self.numbers(answers)
            for question in self.questions
        ]

    def split(self, answers: Answers) -> list[dict[str, Answer]]:
        return [
            {
                question.key: answers[key]
                for question in self.questions
                if (key := self.key(number, question.key)) in answers
            }
            for number in self.numbers(answers)
        ]

    def joined(self, entries: Iterable[Answers]) -> dict[str, Answer]:
        return {
            self.key(number, key): answer
            for number, entry in enumerate(entries, 1)
            for key, answer in entry.items()
        }
