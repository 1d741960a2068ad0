from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from battles.maps.selectors import maps_of
from battles.setup.enemy_form import EnemyForm
from battles.setup.entrants import Entrant
from battles.setup.fields import SIDES, PlainSelect, RunnerField, side_field
from battles.setup.selectors import Listed, fit_listed
from campaign.forms import NameField
from campaign.models import Role
from campaign.question_form import QuestionForm
from campaign.viewer import Viewer
from military.models import Army
from military.visibility import visible_armies
from rules.board import Board
from rules.questions import Choice
from units.visibility import visible_designs

NO_MAP = "none"


@dataclass(frozen=True)
class ArmyRow:
    army: Army
    units: list[Listed]
    side: forms.BoundField
    runner: forms.BoundField
    hidden: forms.BoundField


class BattleForm(QuestionForm):
    name = NameField(
        max_length=100,
        required=False,
        help_text="Left empty, the battle is named after its map or its date.",
    )
    public = forms.BooleanField(
        required=False,
        label="Everyone may watch",
        help_text="Otherwise only the players whose factions fight can see it.",
    )
    real_dice = forms.BooleanField(
        required=False, help_text="Roll at the table, and type in each result."
    )

    def __init__(
        self,
        data: QueryDict | None,
        *,
        viewer: Viewer,
        practice: bool,
        first_army: str = "",
        boardless: bool = False,
    ) -> None:
        """`boardless` chooses to fight with no map, where the rules allow it."""
        rules = viewer.campaign.system.battles
        sides = [Choice(str(side), label) for side, label in SIDES[: rules.MOST_SIDES]]
        super().__init__(data, questions=rules.setup_questions(sides))
        self.most_sides = rules.MOST_SIDES
        self.boardless = rules.BOARDLESS
        self.date = viewer.campaign.calendar.format(viewer.campaign.today)
        self.practice = practice
        if practice:
            self.fields["public"].help_text = "Otherwise only you and the GM can see it."
        self.maps = {each.key: each for each in maps_of(viewer)}
        grounds = [(key, each.name) for key, each in self.maps.items()]
        if self.boardless:
            grounds.insert(0 if boardless else len(grounds), (NO_MAP, self.boardless.label))
        self.fields["map"] = forms.ChoiceField(choices=grounds, initial=grounds[0][0])
        armies = list(visible_armies(viewer).filter(retired=False).select_related("faction"))
        fit = fit_listed(viewer.campaign, armies, practice=practice)
        likely = _likely_sides([army for army in armies if fit[army.pk]], first_army)
        played = set(viewer.campaign.factions.filter(players__role=Role.PLAYER))
        self.rows = [
            self._ask_about(army, fit[army.pk], likely.get(army), army.faction in played)
            for army in armies
        ]
        designs = list(visible_designs(viewer).filter(retired=False))
        self.enemies = [
            EnemyForm(
                data,
                viewer=viewer,
                designs=designs,
                practice=practice,
                prefix=f"enemy{number}",
                initial={"side": side},
            )
            for number, side in ((1, 2), (2, 1))
            if designs
        ]

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(enemy.is_valid() for enemy in self.enemies)])

    @property
    def board(self) -> Board | None:
        chosen = self.maps.get(self.cleaned_data["map"])
        return chosen.board if chosen else None

    @property
    def default_name(self) -> str:
        chosen = self.maps.get(self.cleaned_data["map"])
        return f"Battle of {chosen.name if chosen else self.date}"

    @property
    def has_no_map(self) -> bool:
        return bool(self["map"].value() == NO_MAP)

    def particulars(self) -> list[forms.BoundField]:
        return [self[question.key] for question in self.questions]

    def entrants(self) -> list[Entrant]:
        """Those who come, in setup order: side by side, as the form lists them."""
        data = self.cleaned_data
        entrants = []
        for row in self.rows:
            if side := data[row.side.name]:
                control, temperament = data[row.runner.name]
                hidden = frozenset(data[row.hidden.name])
                entrants.append(
                    Entrant(row.army, side, control=control, temperament=temperament, hidden=hidden)
                )
        entrants += filter(None, (enemy.entrant() for enemy in self.enemies))
        return sorted(entrants, key=lambda entrant: entrant.side)

    def _ask_about(
        self, army: Army, units: list[Listed], side: int | None, has_players: bool
    ) -> ArmyRow:
        fields = {
            f"army_{army.pk}": side_field(
                "Stays away", self.most_sides, label=army.name, initial=side, widget=PlainSelect
            ),
            f"runner_{army.pk}": RunnerField(
                practice=self.practice,
                has_players=has_players,
                widget=PlainSelect({"aria-label": f"Who runs {army}"}),
            ),
            f"hidden_{army.pk}": forms.TypedMultipleChoiceField(
                choices=lambda: units,  # Read only if a unit is ticked.
                coerce=int,
                required=False,
                error_messages={"invalid_choice": "A unit that you hid can no longer fight."},
            ),
        }
        self.fields |= fields
        return ArmyRow(army, units, *(self[key] for key in fields))


def _likely_sides(armies: Sequence[Army], first_army: str) -> dict[Army, int]:
    """With two armies of different factions there is nothing to choose."""
    armies = sorted(armies, key=lambda army: str(army.pk) != first_army)
    if len(armies) == 2 and armies[0].faction != armies[1].faction:
        return {armies[0]: 1, armies[1]: 2}
    return {army: 1 for army in armies if str(army.pk) == first_army or len(armies) == 1}
