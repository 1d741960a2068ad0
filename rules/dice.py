"""Where rolls come from. The rules ask for a roll and never know its source."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Protocol

from msgspec import Struct

from rules.exhibit import Exhibit
from rules.refusal import Refusal

MOST_COUNTED = 999  # Of one symbol, whatever the dice can show.


class Roll(Struct, frozen=True):
    """One die, and its place in the battle."""

    sides: int
    turn: int
    roller: str  # An army or a unit, such as "army 2".
    purpose: str  # In the table's words, such as "commands".

    @property
    def place(self) -> str:
        return f"{self.turn}|{self.roller}|{self.purpose}"


class Draw(Struct, frozen=True):
    """A number from 0 up to 1, and its place in the battle. No real die is asked for it."""

    turn: int
    purpose: str

    @property
    def place(self) -> str:
        return f"{self.turn}||{self.purpose}"


class Die(Struct, frozen=True):
    sides: int
    name: str = ""  # Such as "Ability".
    faces: tuple[str, ...] = ()  # What each face shows, if not just its number.
    pictures: tuple[Exhibit, ...] = ()  # Of each face.


class Symbol(Struct, frozen=True):
    """Something that people count on a handful of dice, such as successes, or the total."""

    label: str
    most: int  # That the handful can show.
    least: int = 0


class Handful(Struct, frozen=True):
    """Dice that are thrown together, and their place in the battle."""

    dice: tuple[Die, ...]
    turn: int
    roller: str
    purpose: str
    # Only real dice need these, so they are worked out when asked for.
    symbols: Callable[[], Sequence[Symbol]] = tuple  # What may be typed in place of the faces.
    exhibit: Callable[[], Exhibit] | None = None
    can_show: Callable[[Sequence[int]], bool] | None = None  # All these counts at once.

    @property
    def place(self) -> str:
        return f"{self.turn}|{self.roller}|{self.purpose}"

    def doubt_about(self, counts: Sequence[int]) -> str:
        """Why these dice cannot have shown these counts, if they cannot."""
        for symbol, count in zip(self.symbols(), counts, strict=True):
            if not symbol.least <= count <= symbol.most:
                span = f"{symbol.least} to {symbol.most}" if symbol.most else "none"
                return f"{symbol.label}: these dice can show {span}, not {count}."
        if self.can_show and not self.can_show(counts):
            return "These dice cannot show all of those at once."
        return ""


class Thrown(Struct, frozen=True, omit_defaults=True):
    """A face for each die, from 1, or else a count for each of the handful's symbols."""

    faces: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()


# What a person said of one roll: a die's face, a handful's throw, or None to have the app roll.
Typed = int | Thrown | None


class Dice(Protocol):
    def roll(self, roll: Roll) -> int: ...

    def throw(self, handful: Handful) -> Thrown: ...

    def draw(self, draw: Draw) -> float: ...


class RollNeeded(Exception):
    """Real dice are in use, and nobody has typed this one in yet."""

    def __init__(self, roll: Roll | Handful) -> None:
        dice = f"A d{roll.sides} is" if isinstance(roll, Roll) else "Dice are"
        super().__init__(f"{dice} needed for {roll.purpose}.")
        self.roll = roll


class KeyedDice:
    """Dice fixed by a secret and the roll's place, so that undoing an order keeps its rolls.

    `rerolls` says how often each place has been rolled again.
    """

    def __init__(self, seed: str, rerolls: Mapping[str, int] | None = None) -> None:
        self._rerolls = rerolls or {}
        self._key = hashlib.blake2b(seed.encode()).digest()
        self._occurrences: Counter[str] = Counter()

    def roll(self, roll: Roll) -> int:
        return self._bits(roll.place) % roll.sides + 1

    def throw(self, handful: Handful) -> Thrown:
        # Each kind of die has its own sequence, so that adding one leaves the others' faces.
        place = handful.place
        return Thrown(
            tuple(self._bits(place, f"|{die.name}") % die.sides + 1 for die in handful.dice)
        )

    def draw(self, draw: Draw) -> float:
        return (self._bits(draw.place) >> 11) / 2**53  # A float holds 53 of the 64 bits.

    def _bits(self, place: str, kind: str = "") -> int:
        self._occurrences[place + kind] += 1
        text = f"{place}{kind}|{self._occurrences[place + kind]}" + "!" * self._rerolls.get(
            place, 0
        )
        digest = hashlib.blake2b(text.encode(), key=self._key, digest_size=8).digest()
        return int.from_bytes(digest)


class TypedDice:
    """What people rolled at the table, in the order they were asked for.

    Draws come from `keyed`, the battle's own dice. An order that is only tried can do without.
    """

    def __init__(self, faces: Sequence[Typed] = (), keyed: KeyedDice | None = None) -> None:
        self._keyed = keyed or KeyedDice("")
        self._faces = iter(faces)

    def roll(self, roll: Roll) -> int:
        face = self._next(roll)
        if face is None:
            return self._keyed.roll(roll)
        if isinstance(face, Thrown):
            raise Refusal(f"Only one d{roll.sides} is rolled for {roll.purpose}.")
        _check_face(face, roll.sides)
        return face

    def throw(self, handful: Handful) -> Thrown:
        thrown = self._next(handful) if handful.dice else None
        if thrown is None:
            return self._keyed.throw(handful)
        if isinstance(thrown, int) or not _fits(thrown, handful):
            raise Refusal("Give a face for each die, or else a count for each symbol.")
        for face, die in zip(thrown.faces, handful.dice, strict=False):
            _check_face(face, die.sides)
        if not all(0 <= count <= MOST_COUNTED for count in thrown.counts):
            raise Refusal(f"A count is a whole number from 0 to {MOST_COUNTED}.")
        return thrown

    def draw(self, draw: Draw) -> float:
        return self._keyed.draw(draw)

    def _next(self, wanted: Roll | Handful) -> Typed:
        try:
            return next(self._faces)
        except StopIteration:
            raise RollNeeded(wanted) from None


def _fits(thrown: Thrown, handful: Handful) -> bool:
    if thrown.counts:
        return not thrown.faces and len(thrown.counts) == len(handful.symbols())
    return len(thrown.faces) == len(handful.dice)


def _check_face(face: int, sides: int) -> None:
    if not 1 <= face <= sides:
        raise Refusal(f"A d{sides} shows 1 to {sides}, not {face}.")


class RandomDice:
    """Dice for battles that bots fight among themselves."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(self, roll: Roll) -> int:
        return int(self._random() * roll.sides) + 1

    def throw(self, handful: Handful) -> Thrown:
        random = self._random
        return Thrown(tuple([int(random() * die.sides) + 1 for die in handful.dice]))

    def draw(self, draw: Draw) -> float:
        return self._random()
