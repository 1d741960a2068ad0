"""What the apps need from a rule system that has a page of tables."""

from typing import Protocol


class Reference(Protocol):
    pass
