"""The two things that are asked of every army: its side, and who runs it."""

from typing import Any

from django import forms

from battles.board.standings import SHAPES
from battles.models import Force
from rules.engine.play import Temperament

SIDES = [(side, f"Side {side}") for side in range(1, len(SHAPES) + 1)]
Runner = tuple[Force.Control, Temperament]


def side_field(blank: str, **kwargs: Any) -> forms.TypedChoiceField:
    choices = [("", blank), *SIDES] if blank else SIDES
    return forms.TypedChoiceField(
        choices=choices, coerce=int, empty_value=None, required=False, **kwargs
    )


class RunnerField(forms.ChoiceField):
    """Cleans to a `Runner`. Left empty, it is the players if there are any, or else the GM."""

    def __init__(self, *, practice: bool, has_players: bool = False, **kwargs: Any) -> None:
        control = Force.Control
        choices = [(control.GM.value, "You" if practice else control.GM.label)]
        if not practice:
            choices.append((control.PLAYERS.value, control.PLAYERS.label))
        choices += [(f"{control.BOT}:{each}", f"The bot, {each}") for each in Temperament]
        default = control.PLAYERS if has_players and not practice else control.GM
        super().__init__(choices=choices, initial=default.value, required=False, **kwargs)

    def clean(self, value: Any) -> Runner:
        control, _, temperament = (super().clean(value) or self.initial).partition(":")
        return Force.Control(control), Temperament(temperament or Temperament.BALANCED)
