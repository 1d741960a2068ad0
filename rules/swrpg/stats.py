"""The figures that a unit fights with: the profile on its sheet."""

import msgspec
from msgspec import Struct

from rules.sheets import Profile
from rules.swrpg.effects import Talent, UnitKind


class Knack(Struct, frozen=True):
    """A talent as a unit has it. The copy is its own, so later edits change no battle."""

    talent: Talent
    rank: int = 1


class Stats(Struct, frozen=True, kw_only=True):
    size: int
    quality: int
    armament: int
    kind: UnitKind
    strength: int
    morale: int | None  # None for a Droid, never 0.
    loss_threshold: int  # It is destroyed beyond this, so its sheet's toughness is one more.
    move: int
    armor: int = 0
    defense: int = 0
    commander: str = ""
    leadership: int = 0
    talents: tuple[Knack, ...] = ()

    @classmethod
    def of(cls, profile: Profile) -> "Stats":
        return msgspec.convert(profile, cls)
