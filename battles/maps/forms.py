import secrets
from typing import Any

from django import forms

from battles.maps.drawings import blank_board, check_board, read_drawing, usual_size
from campaign.forms import NameField
from rules.board import Board
from rules.engine.interface import BattleRules
from rules.engine.limits import LONGEST_SIDE
from rules.land import SHORTEST_SIDE
from rules.refusal import Refusal

LAST_SEED = 999_999
BLANK = "blank"


def _side(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=SHORTEST_SIDE, max_value=LONGEST_SIDE)


class LandscapeForm(forms.Form):
    """What a new map starts from. What is not asked for takes its default."""

    landscape = forms.ChoiceField()
    width = _side("Width")
    height = _side("Height")
    seed = forms.IntegerField(
        min_value=0, max_value=LAST_SEED, help_text="The same seed draws the same map."
    )

    def __init__(self, asked: dict[str, Any], *, rules: BattleRules[object]) -> None:
        choices = [*((each.key, each.label) for each in rules.LANDSCAPES), (BLANK, "Blank")]
        width, height = usual_size(rules)
        data = {"landscape": choices[0][0], "width": width, "height": height} | asked
        if "roll" in asked or "seed" not in asked:
            data["seed"] = secrets.randbelow(LAST_SEED + 1)
        super().__init__(data)
        self.rules = rules
        self.fields["landscape"] = forms.ChoiceField(choices=choices)

    def board(self) -> Board:
        asked = self.cleaned_data
        if asked["landscape"] == BLANK:
            return blank_board(self.rules, asked["width"], asked["height"])
        return self.rules.generate_map(**asked)


class MapForm(forms.Form):
    name = NameField(max_length=100)
    description = forms.CharField(max_length=200, required=False)
    board = forms.CharField(
        widget=forms.HiddenInput, error_messages={"required": "The drawing did not arrive."}
    )

    def __init__(self, *args: Any, rules: BattleRules[object], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rules = rules

    def clean_board(self) -> Board:
        try:
            board = read_drawing(self.cleaned_data["board"])
            check_board(self.rules, board)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return board
