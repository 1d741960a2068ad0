"""What the apps need from a rule system that reads designs from files of its own."""

from typing import Protocol


class DesignFiles(Protocol):
    pass
