"""The two things that are asked of every army: its side, and who runs it."""

from collections.abc import Iterable
from typing import Any, cast

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from battles.board.standings import SHAPES
from battles.models import Force
from rules.engine.play import Temperament

SIDES = [(side, f"Side {side}") for side in range(1, len(SHAPES) + 1)]
Runner = tuple[Force.Control, Temperament]


class PlainSelect(forms.Select):
    """Drawn without a template for each option, as a big campaign has hundreds on the page."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = (
            (key, " selected" if str(key) == str(value) else "", label)
            for key, label in cast(Iterable[tuple[object, str]], self.choices)
        )
        return format_html(
            '<select name="{}" class="form-select form-select-sm"{}>{}</select>',
            name,
            flatatt(self.build_attrs(self.attrs, attrs)),
            format_html_join("", '<option value="{}"{}>{}</option>', options),
        )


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
