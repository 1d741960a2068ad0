"""Asking for real dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import msgspec

from battles.play.handfuls import BY_COUNTS, BY_FACES, CountsForm, FacesForm
from rules.dice import Handful, Roll, RollNeeded, Typed, TypedDice
from rules.engine.interface import BattleRules
from rules.engine.play import Order
from rules.refusal import Refusal

_READER: msgspec.json.Decoder[Typed] = msgspec.json.Decoder(Typed)


@dataclass(frozen=True)
class Asking:
    """Orders that wait for one more die, or one more handful."""

    orders: Sequence[Order]
    faces: Sequence[Typed]  # What has been typed so far.
    roll: Roll | Handful
    reply: Mapping[str, Any] = field(default_factory=dict)  # What was sent about the handful.

    @property
    def handful(self) -> Handful | None:
        return self.roll if isinstance(self.roll, Handful) else None

    @cached_property
    def forms(self) -> dict[str, FacesForm | CountsForm]:
        if self.handful is None:
            return {}
        sent = {self.reply.get("way"): self.reply}
        return {
            BY_FACES: FacesForm(self.handful, sent.get(BY_FACES)),
            BY_COUNTS: CountsForm(self.handful, sent.get(BY_COUNTS)),
        }

    def answered(self) -> list[Typed]:
        """What has been typed, with the reply. If that will not do, the dice are asked again."""
        form = self.forms.get(self.reply["way"])
        if form and not form.is_valid():
            raise RollWanted(self)
        return [*self.faces, form.thrown if form else None]


class RollWanted(Exception):
    def __init__(self, asking: Asking) -> None:
        super().__init__(asking.roll.purpose)
        self.asking = asking


def first_roll(rules: BattleRules[Any], state: Any, order: Order) -> Asking | None:
    try:
        rules.resolve(state, order, TypedDice())
    except RollNeeded as needed:
        return Asking([order], (), needed.roll)
    return None


def read_faces(typed: Sequence[str]) -> list[Typed]:
    try:
        return [int(face) if face.isdecimal() else _READER.decode(face) for face in typed]
    except ValueError:
        raise Refusal("Type the number that the die shows.") from None
