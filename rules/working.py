"""Numbers that can explain themselves."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

MINUS = "\N{MINUS SIGN}"
_AMOUNT = attrgetter("amount")


class Term(Struct, frozen=True, array_like=True):
    """One part of a sum, such as +1 for "Charge"."""

    amount: int
    reason: str


class Figure(Struct, frozen=True):
    """A named number, as it is shown, with the arithmetic behind it."""

    key: str
    label: str
    value: int | None
    text: str
    working: str = ""
    overridden: bool = False


def total(terms: Iterable[Term]) -> int:
    return sum(map(_AMOUNT, terms))


def spell_out(terms: Iterable[Term]) -> str:
    """Write a sum as people do: "2 Damage + 1 Charge". Later terms of 0 are left out."""
    parts: list[str] = []
    for term in terms:
        sign = MINUS if term.amount < 0 else "+"
        if not parts:
            parts.append(f"{sign.strip('+')}{abs(term.amount)} {term.reason}")
        elif term.amount:
            parts.append(f"{sign} {abs(term.amount)} {term.reason}")
    return " ".join(parts)
