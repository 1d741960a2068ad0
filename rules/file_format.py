from collections.abc import Mapping
from typing import Protocol


class FileFormat(Protocol):
    """What a rule system's readers of designs and of maps have in common."""

    @property
    def KIND(self) -> str:
        """What the upload form calls such a file, as in "MegaMek board"."""

    @property
    def SUFFIX(self) -> str:
        """How such a file's name ends, as in ".board"."""

    @property
    def LARGEST(self) -> int:
        """The most bytes that one file may have."""

    def summary(self, content: bytes) -> Mapping[str, object]:
        """What the file holds, in its own terms, as plain data for `preview`."""
