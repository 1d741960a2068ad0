"""What the apps need from a rule system that reads maps from files of its own."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from rules.board import Board


class BoardFile(Struct, frozen=True):
    """A map as read from a file."""

    name: str  # Made from the file's name.
    board: Board
    notes: tuple[str, ...] = ()  # Sentences for the import report, on what has no effect here.


class BoardFiles(Protocol):
    @property
    def KIND(self) -> str:
        """What the upload form calls such a file, as in "MegaMek board"."""

    @property
    def SUFFIX(self) -> str:
        """How such a file's name ends, as in ".board"."""

    @property
    def LARGEST(self) -> int:
        """The most bytes that one file may have."""

    def read(self, name: str, content: bytes) -> BoardFile:
        """Raises `Refusal` with the reason. The caller says which file it was."""

    def summary(self, content: bytes) -> Mapping[str, object]:
        """What the file holds, in its own terms, as plain data for `preview`."""
