"""Where rolls come from. The rules ask for a roll and never know its source."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Protocol

from msgspec import Struct

from rules.exhibit import Exhibit
from rules.refusal import Refusal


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

    @property
    def place(self) -> str:
        return f"{self.turn}|{self.roller}|{self.purpose}"


class Thrown(Struct, frozen=True, omit_defaults=True):
    """A face for each die, from 1, or else a count for each of the handful's symbols."""

    faces: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()


class Dice(Protocol):
    def roll(self, roll: Roll) -> int: ...

    def throw(self, handful: Handful) -> Thrown: ...

    def draw(self, draw: Draw) -> float: ...


class RollNeeded(Exception):
    """Real dice are in use, and nobody has typed this one in yet."""

    def __init__(self, roll: Roll) -> None:
        super().__init__(f"A d{roll.sides} is needed for {roll.purpose}.")
        self.roll = roll


class KeyedDice:
    """Dice fixed by a secret and the roll's place, so that undoing an order keeps its rolls.

    `rerolls` says how often each place has been rolled again.
    """

    def __init__(self, seed: str, rerolls: Mapping[str, int] | None = None) -> None:
        self._rerolls = rerolls or {}
        self._key = hashlib.blake2b(seed.encode()).digest()
        self._occurrences: Counter[Roll | Draw] = Counter()

    def roll(self, roll: Roll) -> int:
        return self._bits(roll) % roll.sides + 1

    def throw(self, handful: Handful) -> Thrown:
        place = handful.turn, handful.roller, handful.purpose
        return Thrown(tuple(self.roll(Roll(die.sides, *place)) for die in handful.dice))

    def draw(self, draw: Draw) -> float:
        return (self._bits(draw) >> 11) / 2**53  # A float holds 53 of the 64 bits.

    def _bits(self, roll: Roll | Draw) -> int:
        self._occurrences[roll] += 1
        place = f"{roll.place}|{self._occurrences[roll]}" + "!" * self._rerolls.get(roll.place, 0)
        digest = hashlib.blake2b(place.encode(), key=self._key, digest_size=8).digest()
        return int.from_bytes(digest)


class TypedDice:
    """The faces that people rolled at the table, in the order they were asked for.

    Draws come from `keyed`, the battle's own dice. An order that is only tried can do without.
    """

    def __init__(self, faces: Sequence[int] = (), keyed: KeyedDice | None = None) -> None:
        self._keyed = keyed or KeyedDice("")
        self._faces = iter(faces)

    def roll(self, roll: Roll) -> int:
        face = next(self._faces, None)
        if face is None:
            raise RollNeeded(roll)
        if not 1 <= face <= roll.sides:
            raise Refusal(f"A d{roll.sides} shows 1 to {roll.sides}, not {face}.")
        return face

    def draw(self, draw: Draw) -> float:
        return self._keyed.draw(draw)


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
