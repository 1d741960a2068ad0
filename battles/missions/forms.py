"""The mission page's form. It carries the whole draft, so the server keeps nothing."""

from collections import Counter

from django import forms
from django.http import QueryDict

from battles.missions.selectors import mission_rules, ready_armies, stock_of
from battles.models import new_secret
from campaign.forms import NameField
from campaign.question_form import QuestionForm
from campaign.viewer import Viewer
from military.models import Army
from rules.missions import Draft
from rules.questions import defaults
from rules.words import counted

PICK, REROLLS = "pick-", "rerolls-"  # Each is followed by a step's key.
EVERYTHING = "*"
STARTER = "starter"
LONGEST_PICK = 200


class MissionForm(QuestionForm):
    name = NameField(max_length=100, required=False)
    public = forms.BooleanField(required=False, label="Everyone may watch")
    real_dice = forms.BooleanField(
        required=False, help_text="Roll at the table, and type in each result."
    )

    def __init__(self, data: QueryDict | None, *, viewer: Viewer) -> None:
        system = viewer.campaign.system
        self.stock = stock_of(viewer)
        super().__init__(data, questions=mission_rules(viewer.campaign).questions(self.stock))
        ready = ready_armies(viewer)
        self._armies = {str(army.pk): army for army in ready}
        armies = [
            (str(a.pk), f"{a} of {a.faction}, {counted(n, 'unit')}") for a, n in ready.items()
        ]
        self.fields["army"] = forms.ChoiceField(
            label="Your force",
            choices=armies or [(STARTER, "A new starter force, free")],
            error_messages={"invalid_choice": "That force can no longer fight. Choose again."},
        )
        if boardless := system.battles.BOARDLESS:
            self.fields["boardless"] = forms.ChoiceField(
                label="Played",
                choices=[("", "On screen"), (boardless.key, boardless.label)],
                required=False,
            )

    def chosen_army(self) -> Army | None:
        """None stands for the starter."""
        return self._armies.get(self["army"].value()) or next(iter(self._armies.values()), None)

    def draft(self) -> Draft:
        """With any re-roll that was asked for. A bad answer's default stands in for it."""
        self.full_clean()
        given = self.cleaned_data if self.is_bound else {}
        answers = {key: given.get(key, usual) for key, usual in defaults(self.questions).items()}
        seed, picks = self.data.get("seed", "")[:LONGEST_PICK], self._by_step(PICK)
        rerolls = Counter({key: _count(text) for key, text in self._by_step(REROLLS).items()})
        if (step := self.data.get("reroll")) == EVERYTHING or not seed:
            seed, picks, rerolls = new_secret(), {}, Counter()
        elif step:
            rerolls[step] += 1
            picks.pop(step, None)
        return Draft(
            seed=seed,
            answers={key: None if answer == "" else answer for key, answer in answers.items()},
            rerolls=rerolls,
            picks=picks,
            boardless=bool(given.get("boardless")),
        )

    def faults(self) -> list[str]:
        named = (f"{field.label}: {error}" for field in self for error in field.errors)
        return [*map(str, self.non_field_errors()), *named]

    def _by_step(self, prefix: str) -> dict[str, str]:
        return {
            name.removeprefix(prefix): text
            for name in self.data
            if name.startswith(prefix) and (text := self.data[name].strip()[:LONGEST_PICK])
        }


def _count(text: str) -> int:
    return int(text) if text.isascii() and text.isdecimal() else 0
