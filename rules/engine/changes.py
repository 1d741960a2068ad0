"""The values that the GM changes: checking them, and telling before from after."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.play import IllegalOrder
from rules.engine.scene import Line, Mention

RULING = "By the GM's ruling, "
Value = TypeVar("Value")


class Change(Struct, frozen=True, array_like=True):
    """One value before and after, in the words that the log shows."""

    label: str
    before: str
    after: str


def chosen(new: Value | None, old: Value) -> Value:
    return old if new is None else new


def check_figure(label: str, value: int | None) -> None:
    if value is not None and not 0 <= value <= HIGHEST_FIGURE:
        raise IllegalOrder(f"{label} must be from 0 to {HIGHEST_FIGURE:,}.")


def differences(before: Mapping[str, object], after: Mapping[str, object]) -> tuple[Change, ...]:
    return tuple(
        Change(label, _shown(before[label]), _shown(value))
        for label, value in after.items()
        if value != before[label]
    )


def changes_between(
    before: Mapping[str, object], after: Mapping[str, object]
) -> tuple[Change, ...]:
    """What differs, or `IllegalOrder` if nothing does."""
    if not (changes := differences(before, after)):
        raise IllegalOrder("That would change nothing.")
    return changes


def spelt_out(changes: Iterable[Change]) -> str:
    return "; ".join(f"{each.label} {each.before} → {each.after}" for each in changes)


def line_of(subject: str | Mention, changes: Iterable[Change]) -> Line:
    return Line((RULING, subject, f" changed: {spelt_out(changes)}."))


def _shown(value: object) -> str:
    return "none" if value is None else str(value)
