"""What the apps need from a rule system that makes up missions."""

from typing import Protocol

from msgspec import Struct


class Cast(Struct, frozen=True):
    """Six-sided dice that a generator rolled, and what they meant. A pick by hand has none."""

    purpose: str
    faces: tuple[int, ...]
    meaning: str


class MissionRules(Protocol):
    pass
