"""What the apps need from a rule system that tracks damage part by part.

A unit's `condition` is that system's own data. An empty one is a unit in perfect order.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from msgspec import Struct

from rules.questions import Answers, Question
from rules.sheets import Profile, Sheet


class Job(Struct, frozen=True, kw_only=True):
    """One thing that can be put right."""

    key: str
    label: str
    price: int
    days: int
    working: str  # Of the price and the days.
    trade: str  # Who does it. Each trade takes its jobs in turn, alongside the other trades.
    needs: str = ""  # The key of a job that must be done with it.
    hires: bool = False  # Whether it brings a new crew, who start with the default answers.


def price_of(jobs: Iterable[Job]) -> int:
    return sum(job.price for job in jobs)


def days_of(jobs: Iterable[Job]) -> int:
    days: Counter[str] = Counter()
    for job in jobs:
        days[job.trade] += job.days
    return max(days.values(), default=0)


class RepairRules(Protocol):
    @property
    def CREW(self) -> Sequence[str]:
        """The keys of the designer's questions that describe a unit's crew."""

    def wounds(self, condition: Profile) -> int:
        """The one number that stands for it on a roster."""

    def fitted(self, sheet: Sheet, condition: Profile, wounds: int | None = None) -> Profile:
        """The condition cut to fit the sheet, and then hurt or healed until it has these wounds."""

    def is_beyond_repair(self, sheet: Sheet, condition: Profile) -> bool: ...

    def salvaged(self, sheet: Sheet, condition: Profile) -> Profile:
        """The least change that makes it worth repairing, for when the GM says that it is."""

    def why_unfit(self, sheet: Sheet, condition: Profile) -> str:
        """Why it cannot fight, as in "its pilot is dead", or "" if it can."""

    def jobs(self, sheet: Sheet, condition: Profile, house_rules: Answers) -> Sequence[Job]:
        """Everything that is wrong with it."""

    def repaired(self, sheet: Sheet, condition: Profile, keys: Collection[str]) -> Profile:
        """The condition after these jobs. Any that no longer applies is passed over."""

    def wound_price(self, sheet: Sheet, house_rules: Answers) -> int:
        """What a wound costs to repair, roughly."""

    def damage_questions(self, sheet: Sheet, condition: Profile) -> Sequence[Question]:
        """A form for marking damage by hand. Its defaults are the condition as it stands."""

    def marked(self, sheet: Sheet, answers: Answers) -> Profile:
        """The condition that answers to `damage_questions` describe."""
