"""Typed values from JSON that many versions of the generator, and people, have written."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from rules.azgaar.files.refusals import damaged, outsized
from rules.json_bounds import JsonBounds
from rules.refusal import Refusal

LARGEST = 1e12  # Nothing real comes near it, and sums and products of such numbers stay finite.
LARGEST_WHOLE = 10**9  # Any database's integers hold it.
LONGEST_NAME = 80
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def check_bounds(documents: Iterable[bytes], bounds: JsonBounds) -> None:
    try:
        for document in documents:
            bounds.check(document)
    except Refusal as refusal:
        raise outsized(refusal) from None


def parsed(text: str, what: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise damaged(f"its {what} cannot be read") from None


def as_number(value: object) -> float | None:
    """Old files hold numbers as text, and any file holds null where the generator had NaN."""
    if isinstance(value, int | float | str):
        with suppress(ValueError, OverflowError):
            if abs(number := float(value)) <= LARGEST:
                return number
    return None


def as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def as_name(text: str, longest: int = LONGEST_NAME) -> str:
    return " ".join(UNPRINTABLE.sub("", text).split())[:longest].rstrip()


class Entry:
    """A JSON object. Whatever is missing from it, or of the wrong kind, reads as a default."""

    def __init__(self, value: object) -> None:
        self.fields: dict[str, object] = value if isinstance(value, dict) else {}

    def __contains__(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def __getitem__(self, key: str) -> "Entry":
        return Entry(self.fields.get(key))

    def number(self, key: str, default: float = 0) -> float:
        number = as_number(self.fields.get(key))
        return default if number is None else number

    def amount(self, key: str, default: float = 0) -> float:
        return max(self.number(key, default), 0)

    def whole(self, key: str, default: int = 0) -> int:
        number = int(self.number(key, default))
        return number if abs(number) <= LARGEST_WHOLE else default

    def flag(self, key: str) -> bool:
        return bool(self.number(key))

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        return value if isinstance(value, str) else ""

    def name(self, key: str = "name", longest: int = LONGEST_NAME) -> str:
        return as_name(self.text(key), longest)

    def values(self, key: str) -> list[object]:
        return as_list(self.fields.get(key))

    def entries(self, key: str) -> list["Entry"]:
        return [Entry(value) for value in self.values(key) if isinstance(value, dict)]

    def numbers(self, key: str) -> list[float]:
        return [number for number in map(as_number, self.values(key)) if number is not None]

    def ids(self, key: str) -> tuple[int, ...]:
        return tuple(map(int, self.numbers(key)))

    def live(self, key: str) -> dict[int, "Entry"]:
        """The entries of a list that were not removed, in the order of their ids."""
        found = {entry.whole("i", -1): entry for entry in self.entries(key)}
        return {i: found[i] for i in sorted(found) if i >= 0 and not found[i].flag("removed")}
