"""Building a pool. Dice are added, then upgraded, then downgraded, and removed last."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from rules.swrpg.dice.faces import DieType


class Pool(Struct, frozen=True, omit_defaults=True):
    ability: int = 0
    proficiency: int = 0
    boost: int = 0
    difficulty: int = 0
    challenge: int = 0
    setback: int = 0

    @property
    def counts(self) -> dict[DieType, int]:
        """How many there are of each die that it has."""
        return {die: count for die, count in zip(DieType, astuple(self), strict=True) if count}

    @property
    def dice(self) -> list[DieType]:
        return [die for die, count in self.counts.items() for _ in range(count)]

    def plus(self, die: DieType, count: int) -> "Pool":
        """With dice added, or taken away. Taking more than there are leaves none."""
        return replace(self, **{die.value: max(0, getattr(self, die) + count)})

    def upgraded(self, times: int) -> "Pool":
        ability, proficiency = _upgraded(self.ability, self.proficiency, times)
        return replace(self, ability=ability, proficiency=proficiency)

    def downgraded(self, times: int) -> "Pool":
        moved = min(times, self.proficiency)
        return replace(self, ability=self.ability + moved, proficiency=self.proficiency - moved)

    def __str__(self) -> str:
        named = (f"{count} {die.capitalize()}" for die, count in self.counts.items())
        return ", ".join(named) or "No dice"


class Reason(Struct, frozen=True, array_like=True):
    """Why dice are in a pool. A negative count took dice out."""

    die: DieType
    count: int
    text: str  # Such as "Close range".


def _upgraded(small: int, large: int, times: int) -> tuple[int, int]:
    """With no d8 left, one upgrade adds a d8 and the next turns it into a d12."""
    if times <= small:
        return small - times, large + times
    pairs, odd = divmod(times - small, 2)
    return odd, large + small + pairs
