"""A pool and a throw, as the pages draw them."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from rules.dice import Thrown
from rules.exhibit import Exhibit
from rules.swrpg.dice.faces import FACES, DieType, Face, Sign, face_in_words
from rules.swrpg.dice.pool import Pool, Reason
from rules.swrpg.dice.symbols import Symbols, symbols_of


class DrawnDie(Struct, frozen=True):
    kind: DieType
    label: str
    face: Face = ()


class Tally(Struct, frozen=True):
    sign: Sign
    count: int

    def __str__(self) -> str:
        return self.sign.counted(self.count)


class Cancelling(Struct, frozen=True):
    """Symbols that work against each other, and what they come to."""

    good: list[Tally]
    bad: list[Tally]
    net: int
    signs: tuple[Sign, Sign]

    @property
    def left(self) -> Tally | None:
        return Tally(self.signs[self.net < 0], abs(self.net)) if self.net else None


class PoolExhibit(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "swrpg/pool"

    pool: Pool
    reasons: tuple[Reason, ...] = ()

    @property
    def dice(self) -> list[DrawnDie]:
        return [DrawnDie(die, die.capitalize()) for die in self.pool.dice]


class RollExhibit(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "swrpg/roll"

    pool: Pool
    thrown: Thrown
    reasons: tuple[Reason, ...] = ()

    @property
    def symbols(self) -> Symbols:
        return symbols_of(self.pool, self.thrown)

    @property
    def dice(self) -> list[DrawnDie]:
        """Nobody knows the faces when only the counts were typed."""
        if self.thrown.counts:
            return PoolExhibit(self.pool).dice
        return [
            DrawnDie(die, f"{die.capitalize()} {number}: {face_in_words(face)}", face)
            for die, number in zip(self.pool.dice, self.thrown.faces, strict=True)
            for face in [FACES[die][number - 1]]
        ]

    @property
    def cancellings(self) -> list[Cancelling]:
        symbols = self.symbols
        counts = dict(zip(Sign, astuple(symbols), strict=True))

        def tallies(*signs: Sign) -> list[Tally]:
            return [Tally(sign, counts[sign]) for sign in signs if counts[sign]]

        both = [
            Cancelling(
                tallies(Sign.SUCCESS, Sign.TRIUMPH),
                tallies(Sign.FAILURE, Sign.DESPAIR),
                symbols.net_successes,
                (Sign.SUCCESS, Sign.FAILURE),
            ),
            Cancelling(
                tallies(Sign.ADVANTAGE),
                tallies(Sign.THREAT),
                symbols.net_advantage,
                (Sign.ADVANTAGE, Sign.THREAT),
            ),
        ]
        return [each for each in both if each.good and each.bad]

    @property
    def left(self) -> list[Tally]:
        return [Tally(sign, count) for sign, count in self.symbols.left.items()]
