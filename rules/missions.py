"""What the apps need from a rule system that makes up missions."""

from typing import Protocol


class MissionRules(Protocol):
    pass
