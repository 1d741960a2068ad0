"""Where rolls come from. The rules ask for a roll and never know its source."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol

from msgspec import Struct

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


class Dice(Protocol):
    def roll(self, roll: Roll) -> int: ...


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
        self._occurrences: Counter[Roll] = Counter()

    def roll(self, roll: Roll) -> int:
        self._occurrences[roll] += 1
        place = f"{roll.place}|{self._occurrences[roll]}" + "!" * self._rerolls.get(roll.place, 0)
        digest = hashlib.blake2b(place.encode(), key=self._key, digest_size=8).digest()
        return int.from_bytes(digest) % roll.sides + 1


class TypedDice:
    """The faces that people rolled at the table, in the order they were asked for."""

    def __init__(self, faces: Sequence[int] = ()) -> None:
        self._faces = iter(faces)

    def roll(self, roll: Roll) -> int:
        face = next(self._faces, None)
        if face is None:
            raise RollNeeded(roll)
        if not 1 <= face <= roll.sides:
            raise Refusal(f"A d{roll.sides} shows 1 to {roll.sides}, not {face}.")
        return face


class RandomDice:
    """Dice for battles that bots fight among themselves."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(self, roll: Roll) -> int:
        return int(self._random() * roll.sides) + 1
