"""The two or three characters on a token."""

import re
from collections.abc import Iterable, Iterator
from itertools import count


def marks_for(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A different mark for each name: "P1" for "1st Pikes", "KL" for "Knight Lancers"."""
    used, marks = set(taken), []
    for name in names:
        marks.append(next(mark for mark in _candidates(name) if mark not in used))
        used.add(marks[-1])
    return marks


def _candidates(name: str) -> Iterator[str]:
    number = re.search(r"(?<!\d)([0-9]{1,2})(?:st|nd|rd|th)?\b", name)
    words = re.findall(r"\b[^\W\d_]{2,}", name) or ["Unit"]
    if len(words) > 1 and words[0].lower() == "the":
        del words[0]
    initial = words[0].upper()[0]
    pair = initial + (words[1].upper()[0] if len(words) > 1 else words[0].lower()[1])
    if number:
        yield initial + number[1]
        yield (pair + number[1])[:3]
    yield pair
    yield from (f"{pair}{place}" for place in range(2, 10))
    yield from (f"{initial}{place}" for place in range(10, 100))
    yield from map(str, count(1))
