"""What the apps need from a rule system that reads maps from files of its own."""

from typing import Protocol


class BoardFiles(Protocol):
    pass
