"""Figures that the GM may set by hand, in place of what the rules work out."""

from collections.abc import Callable
from typing import NamedTuple

from rules.questions import Kind, Question
from rules.working import Figure

SECTION = "Overrides"  # The designer folds it away.
BY_HAND = "Set by the GM"


class Worked(NamedTuple):
    value: int
    working: str


class Settled(NamedTuple):
    value: int
    figure: Figure


def override_question(
    key: str,
    label: str,
    kind: Kind = Kind.NUMBER,
    *,
    minimum: int = 0,
    maximum: int = 999,
    help: str = "",
) -> Question:
    return Question(
        key,
        label,
        kind,
        help,
        minimum=minimum,
        maximum=maximum,
        optional=True,
        blank_label="Auto",
        section=SECTION,
    )


def settle(
    key: str,
    label: str,
    worked: Worked | None,
    override: int | None,
    write: Callable[[int], str] = str,
) -> Settled:
    """The GM's figure if there is one, else the rules'. The rules may give none."""
    if worked is None:
        value, working = override or 0, BY_HAND
    elif override is None or override == worked.value:
        value, working = worked
    else:
        value = override
        working = f"{BY_HAND}. The rules give {write(worked.value)}: {worked.working}"
    overridden = worked is not None and value != worked.value
    return Settled(value, Figure(key, label, value, write(value), working, overridden))
