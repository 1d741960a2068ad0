"""The figures that a Tome unit fights with: the profile on its sheet."""

import msgspec
from msgspec import Struct

from rules.sheets import Profile


class Ranged(Struct, frozen=True):
    damage: int
    increment: int
    max_range: int
    needs_set: bool


class Ability(Struct, frozen=True):
    """One of the GM's own abilities. The table plays it; the battle shows it."""

    name: str
    text: str = ""
    needs_set: bool = False  # T29


class Stats(Struct, frozen=True, kw_only=True):
    hp: int
    damage: int
    move: int
    morale: int | None  # None is the rule book's "--".
    leader_cr: int
    dr: int = 0
    ranged: Ranged | None = None
    lancer: bool = False
    mindless: bool = False
    gargantuan: bool = False
    abilities: tuple[Ability, ...] = ()

    @classmethod
    def of(cls, profile: Profile) -> "Stats":
        return msgspec.convert(profile, cls)
