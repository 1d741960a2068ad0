"""Small pieces of English."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """Join names as "A, B and C"."""
    *most, last = list(names) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def mentions(text: str, search: str) -> bool:
    """Whether the text holds every word, in any case. SQLite would not match "É" with "é"."""
    folded = text.casefold()
    return all(word in folded for word in search.casefold().split())


def ordinal(number: int) -> str:
    if number % 100 in {11, 12, 13}:
        return f"{number}th"
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }"
