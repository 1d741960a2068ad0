"""Reads one cell as the answer to its column's question."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from hashlib import blake2b

from rules.answers import checked
from rules.money import COIN
from rules.questions import Answer, Choice, Kind
from rules.refusal import Refusal
from rules.rosters.interface import Column

MOST_LETTERS = 60
YES = {"yes", "y", "x", "true", "t", "1", "on", "✓", "✔", "☑", "✅", "×"}
NO = {"no", "n", "false", "f", "0", "off", "☐"}
NOTHING = {"", "none", "no", "false", "-", "--", "–", "\N{EM DASH}"}
CURRENCY_SIGNS = "$£€¥"  # A spreadsheet adds its country's to any cell formatted as money.


def tidy(cell: str) -> str:
    """One line of text, without the control codes and odd spaces that copying leaves."""
    cell = re.sub(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]", "", cell)
    return " ".join(unicodedata.normalize("NFC", cell).split())


@lru_cache(maxsize=4096)  # The same few words fill most of a roster.
def fold(text: str) -> str:
    """What is left of a word when case, accents, spacing and punctuation make no difference."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(filter(str.isalnum, letters)) or letters.strip("\ufe0f ")


def digest(text: str) -> str:
    """A short key for a text, safe to name a form's field with."""
    return blake2b(text.casefold().encode(), digest_size=6).hexdigest()


def read(column: Column, cell: str) -> Answer:
    """The answer in a cell of text, a flag or a number, or `Refusal`."""
    question = column.question
    if (word := fold(cell)) in (synonyms := _synonyms(column)):
        return synonyms[word]
    if question.kind is Kind.TEXT:
        if len(cell) > column.longest:
            raise Refusal(f"This has {len(cell):,} characters, and the most is {column.longest}.")
        return cell or None
    if word in NOTHING:
        return checked(question, None)
    if question.kind is Kind.FLAG:
        return _flag(cell)
    return checked(question, _number(column, cell))


def _synonyms(column: Column) -> dict[str, Answer]:
    return {fold(text): answer for text, answer in column.synonyms.items()}


def _flag(cell: str) -> bool:
    word = fold(re.sub(r"[.,]0+$", "", cell))
    if word not in YES | NO:
        raise Refusal(f"{quoted(cell)} is not yes or no.")
    return word in YES


def _number(column: Column, cell: str) -> int:
    text = unicodedata.normalize("NFKC", cell).casefold().replace(" ", "").replace("−", "-")
    if is_money := column.question.kind is Kind.MONEY:
        text = text.strip(CURRENCY_SIGNS)
    for suffix in column.suffixes:
        text = text.removesuffix(suffix)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise Refusal(f"{quoted(cell)} could be read two ways. Write it without the point.")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?", text):
        text = text.replace(".", "")
    text = text.replace(",", ".")
    if not re.fullmatch(r"[+-]?\d{1,20}(\.\d{1,20})?(e[+-]?\d{1,2})?", text):
        raise Refusal(f"{quoted(cell)} is not a number.")
    number = Decimal(text) * (COIN if is_money else 1)
    if number != int(number):
        fault = "has more than two decimal places" if is_money else "is not a whole number"
        raise Refusal(f"{quoted(cell)} {fault}.")
    return int(number)


def quoted(cell: str) -> str:
    return f"“{cell if len(cell) <= MOST_LETTERS else cell[:MOST_LETTERS] + '…'}”"


class Vocabulary:
    """The names that a column of choices knows. None stands for choosing nothing."""

    def __init__(self, column: Column) -> None:
        choices = column.question.choices
        names = {fold(choice.label): choice.key for choice in choices}
        self.choices = {choice.key: choice for choice in choices}
        self._takes_several = column.question.kind is Kind.ANY_OF
        self.keys: Mapping[str, Answer] = {
            **dict.fromkeys([*NOTHING, "na", "0"]),
            **{f"{name}s": key for name, key in names.items()},
            **{fold(choice.key): choice.key for choice in choices},
            **_synonyms(column),
            **names,
        }

    def names_in(self, cell: str) -> list[str]:
        if self._takes_several and fold(cell) not in self.keys:
            return [name.strip() for name in re.split(r"[,;|]", cell)]
        return [cell]

    def nearest(self, name: str) -> Choice | None:
        known = [word for word, key in self.keys.items() if key]
        matches = get_close_matches(fold(name)[:MOST_LETTERS], known, n=1)
        return self.choices[str(self.keys[matches[0]])] if matches else None
