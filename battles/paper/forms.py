"""A paper battle is recorded in two steps: who fought, and then what came of it."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from battles.aftermath.forms import OutcomeForm
from battles.aftermath.verdicts import Verdict
from battles.paper.services import Party
from battles.setup.checks import check_armies, check_sides
from battles.setup.fields import side_field
from battles.setup.selectors import fit_units
from campaign.day_field import DayField
from campaign.forms import NameField, SeveralOf, refusals_shown_on
from campaign.viewer import Viewer
from military.visibility import visible_armies, visible_characters
from rules.words import listed
from units.models import Unit

LONGEST_STORY = 20_000


class PartiesForm(forms.Form):
    foe = NameField(
        max_length=80,
        required=False,
        label="A foe that is not on the roster",
        help_text="Only its name is recorded.",
    )

    def __init__(self, data: QueryDict | None, *, viewer: Viewer) -> None:
        super().__init__(data)
        self.viewer = viewer
        most = viewer.campaign.system.battles.MOST_SIDES
        self.fields["foe_side"] = side_field("", most, initial=2, label="The foe's side")
        armies = visible_armies(viewer).filter(retired=False).select_related("faction")
        self.armies = {f"army_{army.pk}": army for army in armies}
        self.fit = fit_units(viewer.campaign, self.armies.values())
        for key, army in self.armies.items():
            self.fields[key] = side_field(
                "Stayed away", most, label=army.name, help_text=army.faction.name
            )
        self.order_fields(self.armies)

    def clean(self) -> None:
        if self.errors:
            return
        with refusals_shown_on(self):
            parties = self.parties()
            check_sides(self.viewer, [party.side for party in parties])
            check_armies(self.viewer, [party.army for party in parties if party.army], self.fit)

    def names_its_parties(self) -> bool:
        """Whether every field can be read, even if the armies cannot fight."""
        return self.is_bound and self.fields.keys() <= self.cleaned_data.keys()

    def parties(self) -> list[Party]:
        data = self.cleaned_data
        parties = [
            Party(army.name, data[key], army) for key, army in self.armies.items() if data[key]
        ]
        if data["foe"]:
            parties.append(Party(data["foe"], data["foe_side"] or 2))
        return sorted(parties, key=lambda party: party.side)


class PaperBattleForm(OutcomeForm):
    units_may_be_absent = True

    name = NameField(max_length=100, label="Name of the battle")
    story = forms.CharField(
        max_length=LONGEST_STORY,
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text="Everyone who may see the battle can read it.",
    )
    public = forms.BooleanField(
        required=False,
        label="Everyone may read of it",
        help_text="Otherwise only the players whose factions fought can see it.",
    )

    def __init__(self, data: QueryDict | None, *, viewer: Viewer, parties: Sequence[Party]) -> None:
        campaign = viewer.campaign
        armies = [party.army for party in parties if party.army]
        fit = fit_units(campaign, armies)
        units = [unit for army in armies for unit in fit[army.pk]]
        super().__init__(
            data,
            campaign=campaign,
            belligerents=[army.faction for army in armies],
            fought={unit.pk: (unit, Verdict(Unit.Status.READY, unit.wounds)) for unit in units},
        )
        self.fields["day"] = DayField(campaign.calendar, label="Date", initial=campaign.today)
        victories = {
            party.side: f"{listed(each.name for each in parties if each.side == party.side)} won"
            for party in parties
        }
        self.fields["winner"] = forms.TypedChoiceField(
            label="Result",
            choices=[("", "Choose one"), *victories.items(), (0, "A draw")],
            coerce=int,
        )
        self.living = visible_characters(viewer).filter(army__in=armies, fallen=False)
        self.fields["fallen"] = SeveralOf(
            self.living, required=False, label="Who fell?", widget=forms.CheckboxSelectMultiple
        )

    def clean(self) -> None:
        super().clean()
        if any(key.startswith("verdict_") and key not in self.fields for key in self.data):
            self.add_error(
                None, "A unit is no longer free to fight, and has left this list. Check it again."
            )
