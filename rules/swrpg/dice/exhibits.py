"""A pool and a throw, as the pages draw them."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from rules.dice import Thrown
from rules.exhibit import Exhibit
from rules.swrpg.dice.faces import FACES, DieType, Face, Sign, face_in_words
from rules.swrpg.dice.pool import Pool, Reason
from rules.swrpg.dice.symbols import Symbols, symbols_of


class DrawnDie(Exhibit, frozen=True):
    TEMPLATE: ClassVar[str] = "swrpg/die"

    kind: DieType
    label: str
    face: Face = ()


PICTURES = {
    die: tuple(
        DrawnDie(die, f"{die.capitalize()} {number}: {face_in_words(face)}", face)
        for number, face in enumerate(faces, 1)
    )
    for die, faces in FACES.items()
}


class Tally(Struct, frozen=True):
    sign: Sign
    count: int

    def __str__(self) -> str:
        return self.sign.counted(self.count)


class Cancelling(Struct, frozen=True):
    """Symbols that work against each other."""

    good: list[Tally]
    bad: list[Tally]

    @property
    def cancelled(self) -> int:
        return min(sum(tally.count for tally in side) for side in (self.good, self.bad))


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
        faces = zip(self.pool.dice, self.thrown.faces, strict=True)
        return [PICTURES[die][number - 1] for die, number in faces]

    @property
    def cancellings(self) -> list[Cancelling]:
        counts = dict(zip(Sign, astuple(self.symbols), strict=True))

        def tallies(*signs: Sign) -> list[Tally]:
            return [Tally(sign, counts[sign]) for sign in signs if counts[sign]]

        both = [
            Cancelling(tallies(Sign.SUCCESS, Sign.TRIUMPH), tallies(Sign.FAILURE, Sign.DESPAIR)),
            Cancelling(tallies(Sign.ADVANTAGE), tallies(Sign.THREAT)),
        ]
        return [each for each in both if each.good and each.bad]

    @property
    def left(self) -> list[Tally]:
        return [Tally(sign, count) for sign, count in self.symbols.left.items()]
