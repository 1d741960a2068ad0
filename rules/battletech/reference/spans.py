"""Runs of rolls that give the same result, and signed numbers, as a table prints them."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

from rules.working import MINUS

T = TypeVar("T")

D6 = range(1, 7)


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def runs(rolls: Iterable[int], result_of: Callable[[int], T]) -> list[tuple[str, T]]:
    found = ((list(run), result) for result, run in groupby(rolls, result_of))
    return [(span(run[0], run[-1]), result) for run, result in found]


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", MINUS) if amount else "0"
