"""What the apps need from a rule system that tracks damage part by part."""

from typing import Protocol


class RepairRules(Protocol):
    pass
