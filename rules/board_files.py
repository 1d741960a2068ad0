"""What the apps need from a rule system that reads maps from files of its own."""

from typing import Protocol

from msgspec import Struct

from rules.board import Board
from rules.file_format import FileFormat


class BoardFile(Struct, frozen=True):
    """A map as read from a file."""

    name: str  # Made from the file's name.
    board: Board
    notes: tuple[str, ...] = ()  # Sentences for the import report, on what has no effect here.


class BoardFiles(FileFormat, Protocol):
    def read(self, name: str, content: bytes) -> BoardFile:
        """Raises `Refusal` with the reason. The caller says which file it was."""
