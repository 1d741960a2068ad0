"""What the apps need from a rule system that reads designs from files of its own."""

from typing import Protocol

from msgspec import Struct

from rules.file_format import FileFormat
from rules.questions import Answers


class DesignFile(Struct, frozen=True):
    """A design as read from a file. The system's `sheet` accepts its answers."""

    name: str
    answers: Answers
    notes: tuple[str, ...] = ()  # Sentences for the import report, on what has no effect here.


class DesignFiles(FileFormat, Protocol):
    def read(self, content: bytes) -> DesignFile:
        """Raises `Refusal` with the reason. The caller says which file it was."""
