"""What undoing an advance takes back, and what stands in its way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from campaign.models import Advance


@dataclass(frozen=True)
class Objection:
    """Something that has built on an advance."""

    what: str
    remedy: str
    url: str = ""  # Where the remedy is.

    def __str__(self) -> str:
        return f"{self.what} {self.remedy}"


class Undoer(Protocol):
    """One subject's part in undoing the newest advance.

    Whatever is dated after the advance's `from_day` was done in it or since.
    """

    def objections(self) -> Iterable[Objection]:
        """All that must be taken back first."""

    def effects(self) -> Iterable[str]:
        """What `undo` will do, in sentences for the GM."""

    def undo(self) -> None:
        """Called only if nobody objects."""


_undoers: list[Callable[[Advance], Undoer]] = []


def register(undoer: Callable[[Advance], Undoer]) -> None:
    """Give a higher app a part in every undo. Call it from the app's `ready`."""
    if undoer not in _undoers:
        _undoers.append(undoer)


def registered_undoers(advance: Advance) -> list[Undoer]:
    return [undoer(advance) for undoer in _undoers]
