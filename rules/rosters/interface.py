"""What the roster reader needs from a rule system."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from rules.money import COIN
from rules.questions import Answer, Answers, Question
from rules.sheets import Part, Sheet


class Column(Struct, frozen=True):
    """A column that a roster may have. Its cells answer its question, whose label heads it."""

    question: Question
    aliases: tuple[str, ...] = ()  # Other headings that people give it.
    synonyms: Mapping[str, Answer] = {}  # Other things that people write in it.
    suffixes: tuple[str, ...] = ()  # What may follow a number, such as "gp".
    longest: int = 60  # The most characters in a cell of text.
    needed: bool = False  # A default would be a guess, so a new unit's row must fill it in.
    # Numbers and flags, one for each choice. The cell answers these in place of its own question.
    ranks: tuple[Question, ...] = ()
    # With such a column, a row starts from the design that it names, here or under Design.
    names_design: bool = False
    personal: bool = False  # It is about the one unit, as a pilot is, and no part of its design.


def in_coins(amount: int) -> int | float:
    """Money as a summary gives it."""
    return amount / COIN if amount % COIN else amount // COIN


class RosterRules(Protocol):
    """A system's `roster` module is its implementation of this."""

    @property
    def TEMPLATE(self) -> Sequence[Mapping[str, str]]:
        """The rows of the file that a GM starts from, by heading."""

    def columns(self, parts: Sequence[Part]) -> Sequence[Column]:
        """The columns that make up a design."""

    def figures(self, sheet: Sheet) -> Answers:
        """The answers that would set each of a sheet's figures by hand."""

    def without_worked_figures(self, design: Answers, sheet: Sheet) -> Answers:
        """A design that leaves to the rules each figure that they give anyway."""

    def summary(self, sheet: Sheet) -> Mapping[str, int | float | None]:
        """A sheet's figures as the rule book's worked examples give them."""
