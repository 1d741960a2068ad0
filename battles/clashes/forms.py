from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django import forms
from django.http import QueryDict

from battles.clashes.candidates import Candidate
from battles.clashes.results import Sequel
from battles.clashes.roll import Terms
from battles.clashes.sides import ATTACKERS, DEFENDERS, SIDE_NAMES, Leader, Sides, has_players
from battles.clashes.tolls import Toll
from battles.maps.selectors import maps_of
from battles.setup.fields import PlainSelect, RunnerField
from battles.zoom.plan import Plan
from battles.zoom.services import USUAL_RATING
from campaign.viewer import Viewer
from military.models import Regiment
from rules.azgaar.zoom import LARGEST_FACTOR, PLAYABLE
from rules.board import Map

BY_REGIMENTS, ZOOMED = "regiments", "zoomed"


class ClashForm(forms.Form):
    """Always bound, since its first showing is already a preview."""

    way = forms.ChoiceField(
        label="How is it fought?",
        choices=[(BY_REGIMENTS, "By the regiments’ own rules"), (ZOOMED, "Zoomed in, on a board")],
        widget=forms.RadioSelect,
        help_text="Their own rules are a few quick rounds of dice. On a board, you move each unit.",
    )
    factor = forms.DecimalField(
        label="Scale",
        min_value=Decimal("0.1"),
        max_value=LARGEST_FACTOR,
        decimal_places=1,
        required=False,
        help_text=(
            "At 2, each unit stands for twice the troops. "
            f"Left empty, the regiments make at most {PLAYABLE} units."
        ),
    )
    rating = forms.IntegerField(
        label="Captains’ rating",
        min_value=0,
        max_value=20,
        help_text="Each state’s units are led by a captain of this rating.",
    )
    public = forms.BooleanField(label="Everyone in the campaign may watch", required=False)
    real_dice = forms.BooleanField(label="Roll real dice", required=False)

    def __init__(self, posted: QueryDict, *, viewer: Viewer, offered: Sequence[Candidate]) -> None:
        data: dict[str, Any] = {"way": BY_REGIMENTS, "rating": USUAL_RATING}
        super().__init__(data)
        self.offered = offered
        self.runners: dict[Leader, str] = {}
        for each in offered:
            self._ask_about(each)
            data[each.key] = each.side or ""
        data |= {key: self.fields[key].initial for key in self.runners.values()}
        data |= posted.dict()
        self.maps = {f"map:{each.key}": each for each in maps_of(viewer)}
        landscapes = viewer.campaign.system.battles.LANDSCAPES
        grounds: list[tuple[str, Any]] = [
            ("", "Suited to the place"),
            ("Generated", [(each.key, each.label) for each in landscapes]),
            ("Ready-made", [(key, each.name) for key, each in self.maps.items()]),
        ]
        self.fields["ground"] = forms.ChoiceField(label="Map", choices=grounds, required=False)
        self.full_clean()

    @property
    def sides(self) -> Sides:
        attackers, defenders = (
            [each.party for each in self.offered if self.cleaned_data.get(each.key) == side]
            for side in (ATTACKERS, DEFENDERS)
        )
        return Sides(attackers, defenders)

    @property
    def zoomed(self) -> bool:
        """An army has real units, which can fight only on a board."""
        return self.cleaned_data.get("way") == ZOOMED or bool(self.sides.armies)

    @property
    def scale(self) -> Fraction | None:
        factor = self.cleaned_data.get("factor")
        return Fraction(factor) if factor else None

    def terms(self) -> Terms:
        data = self.cleaned_data
        runners = {leader: data[key] for leader, key in self.runners.items()}
        return Terms(runners, data["public"], data["real_dice"])

    def map_for(self, plan: Plan) -> Map:
        key = self.cleaned_data.get("ground", "")
        return self.maps.get(key) or plan.ground(key)

    def rows(self) -> list[tuple[Candidate, forms.BoundField]]:
        return [(each, self[each.key]) for each in self.offered]

    def runner_fields(self) -> list[forms.BoundField]:
        return [self[self.runners[leader]] for leader in self.sides.leaders]

    def _ask_about(self, candidate: Candidate) -> None:
        self.fields[candidate.key] = forms.TypedChoiceField(
            choices=[("", "Stays out"), *SIDE_NAMES.items()],
            coerce=int,
            required=False,
            widget=PlainSelect({"aria-label": f"Side for {candidate.party}, {candidate.owner}"}),
        )
        if (leader := candidate.leader) not in self.runners:
            self.runners[leader] = f"runner_{'state' if candidate.regiment else 'army'}_{leader.pk}"
            self.fields[self.runners[leader]] = RunnerField(
                label=f"Who runs {leader}?", practice=False, has_players=has_players(leader)
            )


class JoinForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)
    regiment = forms.ChoiceField()
    side = forms.TypedChoiceField(
        label="It joins the", choices=SIDE_NAMES.items(), coerce=int, widget=forms.RadioSelect
    )

    def __init__(
        self, data: QueryDict | None, *, nearest: Sequence[tuple[Regiment, float]], unit: str
    ) -> None:
        super().__init__(data)
        self.regiments = {str(each.pk): each for each, _ in nearest}
        choices = [
            (each.pk, f"{each} of {each.state}: {each.total:,} troops, {away:,.0f} {unit} away")
            for each, away in nearest
        ]
        self.fields["regiment"] = forms.ChoiceField(choices=choices, help_text="Nearest first.")

    def clean_regiment(self) -> Regiment:
        return self.regiments[self.cleaned_data["regiment"]]


class SequelForm(forms.Form):
    outcome = forms.CharField(
        label="What came of it?",
        max_length=500,
        required=False,
        widget=forms.Textarea({"rows": 2, "placeholder": "The victors occupy the town."}),
        help_text="It goes into the chronicle for all who could watch. Borders do not move.",
    )

    def __init__(self, data: QueryDict | None, *, tolls: Sequence[Toll]) -> None:
        super().__init__(data)
        self.tolls = tolls
        self.wiped_out = {t.contingent.number: t.contingent for t in tolls if not t.left}
        for number, contingent in self.wiped_out.items():
            label = f"Retire {contingent} from the map"
            self.fields[f"retire_{number}"] = forms.BooleanField(label=label, required=False)

    def rows(self) -> list[tuple[Toll, forms.BoundField | None]]:
        return [
            (toll, None if toll.left else self[f"retire_{toll.contingent.number}"])
            for toll in self.tolls
        ]

    def sequel(self) -> Sequel:
        retire = {number for number in self.wiped_out if self.cleaned_data[f"retire_{number}"]}
        return Sequel(self.cleaned_data["outcome"], retire)
