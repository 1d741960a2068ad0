"""What the apps need from a rule system that reads designs from files of its own."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from rules.questions import Answers


class DesignFile(Struct, frozen=True):
    """A design as read from a file. The system's `sheet` accepts its answers."""

    name: str
    answers: Answers
    notes: tuple[str, ...] = ()  # Sentences for the import report, on what has no effect here.


class DesignFiles(Protocol):
    @property
    def KIND(self) -> str:
        """What the upload form calls such a file, as in "MegaMek 'Mech"."""

    @property
    def SUFFIX(self) -> str:
        """How such a file's name ends, as in ".mtf"."""

    @property
    def LARGEST(self) -> int:
        """The most bytes that one file may have."""

    def read(self, content: bytes) -> DesignFile:
        """Raises `Refusal` with the reason. The caller says which file it was."""

    def summary(self, content: bytes) -> Mapping[str, object]:
        """What the file holds, in its own terms, as plain data for `preview`."""
