from typing import Any

from django import forms

from battles.models import Battle, Force
from battles.setup.selectors import possible_reinforcements
from battles.tools.services import Link
from campaign.forms import SeveralOf
from campaign.viewer import Viewer
from rules.board import Square
from rules.engine.asides import LONGEST_STORY
from rules.engine.play import Temperament
from units.models import Design
from units.visibility import visible_designs, visible_units


class StoryForm(forms.Form):
    text = forms.CharField(
        label="What happens", max_length=LONGEST_STORY, widget=forms.Textarea({"rows": 3})
    )


class ReinforceForm(forms.Form):
    count = forms.IntegerField(label="How many new units", min_value=1, max_value=100, initial=1)
    square = forms.CharField(
        required=False, help_text="Left empty, they arrive at their own end of the map."
    )

    def __init__(self, *args: Any, viewer: Viewer, battle: Battle, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["force"] = forms.ModelChoiceField(
            battle.forces, label=viewer.campaign.words.army.capitalize(), empty_label=None
        )
        self.fields["design"] = forms.ModelChoiceField(
            visible_designs(viewer).filter(retired=False),
            label="New units of this design",
            required=False,
            empty_label="None",
        )
        forces = {force.faction_id: force for force in battle.forces.select_related("faction")}
        fit = [
            unit.pk for force in forces.values() for unit in possible_reinforcements(battle, force)
        ]
        at_home = visible_units(viewer).filter(pk__in=fit)
        if fit:
            self.fields["units"] = SeveralOf(
                at_home.select_related("faction").order_by("faction", "pk"),
                label="Units from the roster",
                required=False,
                widget=forms.CheckboxSelectMultiple,
                label_of=lambda unit: f"{unit} ({unit.faction})",
            )
        self.board = battle.rules.scene(battle.state()).board
        if self.board:
            self.fields["square"].label = f"Near {self.board.cell_word}"
        else:
            del self.fields["square"]
        self.order_fields(["force", "design", "count", "square"])

    def clean_square(self) -> Square | None:
        name = self.cleaned_data["square"]
        if not (name and self.board):
            return None
        if (square := self.board.named(name)) is None:
            cell, example = self.board.cell_word, self.board.example_name
            raise forms.ValidationError(f"Name a {cell} by its column and row, such as {example}.")
        return square

    def clean(self) -> None:
        if not (self.cleaned_data.get("design") or self.cleaned_data.get("units")):
            raise forms.ValidationError("Choose a design, or some units from the roster.")

    def designs(self) -> dict[Design, int]:
        design = self.cleaned_data["design"]
        return {design: self.cleaned_data["count"]} if design else {}


class ArrangeForm(forms.Form):
    def __init__(self, *args: Any, battle: Battle, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.forces = {f"force_{force.number}": force for force in battle.forces.all()}
        # A side that fights as one leaves the bot nothing to decide.
        tempers = [] if battle.rules.scene(battle.state()).face_off else list(Temperament)
        for key, force in self.forces.items():
            people = [Force.Control.GM, *([Force.Control.PLAYERS] if force.faction_id else [])]
            choices = [(f"{each}:{force.temperament}", each.label) for each in people]
            choices += [(f"{Force.Control.BOT}:{each}", f"The bot, {each}") for each in tempers]
            initial = f"{force.control}:{force.temperament}"
            self.fields[key] = forms.ChoiceField(label=force.name, choices=choices, initial=initial)
        self.fields["real_dice"] = forms.BooleanField(
            required=False, initial=battle.real_dice, help_text="Muster asks for each roll."
        )

    def controls(self) -> dict[int, tuple[str, str]]:
        answers = {force.number: self.cleaned_data[key] for key, force in self.forces.items()}
        return {number: tuple(answer.split(":")) for number, answer in answers.items()}


class LinkForm(forms.Form):
    link = forms.TypedChoiceField(choices=[(link, link) for link in Link], coerce=Link)
    shared = forms.BooleanField(required=False)
