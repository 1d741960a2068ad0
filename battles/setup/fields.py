"""The two things that are asked of every army: its side, and who runs it.

Their choices are callables, since Django would check a list twice over for every army.
"""

from collections.abc import Iterable
from html import escape
from typing import Any, cast

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString

from battles.board.standings import SHAPES
from battles.models import Force
from rules.engine.play import Temperament

SIDES = [(side, f"Side {side}") for side in range(1, len(SHAPES) + 1)]
BOTS = [(f"{Force.Control.BOT}:{each}", f"The bot, {each}") for each in Temperament]
RUNNERS = [(each.value, each.label) for each in (Force.Control.GM, Force.Control.PLAYERS)] + BOTS
PRACTICE_RUNNERS = [(Force.Control.GM.value, "You"), *BOTS]
Runner = tuple[Force.Control, Temperament]


class PlainSelect(forms.Select):
    """Drawn without a template for each option, as a big campaign has hundreds on the page."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = "".join(
            f'<option value="{escape(str(key))}"{" selected" if str(key) == str(value) else ""}>'
            f"{escape(label)}</option>"
            for key, label in cast(Iterable[tuple[object, str]], self.choices)
        )
        return format_html(
            '<select name="{}" class="form-select form-select-sm"{}>{}</select>',
            name,
            flatatt(self.build_attrs(self.attrs, attrs)),
            SafeString(options),
        )


def side_field(blank: str, most: int = len(SIDES), **kwargs: Any) -> forms.TypedChoiceField:
    choices = [("", blank), *SIDES[:most]] if blank else SIDES[:most]
    return forms.TypedChoiceField(
        choices=lambda: choices, coerce=int, empty_value=None, required=False, **kwargs
    )


class RunnerField(forms.ChoiceField):
    """Cleans to a `Runner`. Left empty, it is the players if there are any, or else the GM."""

    def __init__(self, *, practice: bool, has_players: bool = False, **kwargs: Any) -> None:
        choices = PRACTICE_RUNNERS if practice else RUNNERS
        default = Force.Control.PLAYERS if has_players and not practice else Force.Control.GM
        super().__init__(choices=lambda: choices, initial=default.value, required=False, **kwargs)

    def clean(self, value: Any) -> Runner:
        control, _, temperament = (super().clean(value) or self.initial).partition(":")
        return Force.Control(control), Temperament(temperament or Temperament.BALANCED)
