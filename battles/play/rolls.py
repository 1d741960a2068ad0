"""Asking for real dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.dice import Roll, RollNeeded, TypedDice
from rules.engine.codec import encode
from rules.engine.interface import BattleRules
from rules.engine.play import Order
from rules.refusal import Refusal


@dataclass(frozen=True)
class Asking:
    """Orders that wait for one more die."""

    orders: str
    faces: Sequence[int]  # Those typed so far.
    roll: Roll


class RollWanted(Exception):
    def __init__(self, asking: Asking) -> None:
        super().__init__(asking.roll.purpose)
        self.asking = asking


def first_roll(rules: BattleRules[Any], state: Any, order: Order) -> Asking | None:
    try:
        rules.resolve(state, order, TypedDice())
    except RollNeeded as needed:
        return Asking(encode([order]), (), needed.roll)
    return None


def read_faces(typed: Sequence[str]) -> list[int]:
    try:
        return [int(face) for face in typed]
    except ValueError:
        raise Refusal("Type the number that the die shows.") from None
