from fractions import Fraction

import pytest
from django.urls import reverse

from battles.aftermath.reversal import aftermath_reverse
from battles.paper.forms import PaperBattleForm
from battles.paper.services import Party
from battles.setup.selectors import fit_listed
from campaign.ledger.selectors import balance
from rules.azgaar import zoom
from rules.azgaar.forces import Arm, UnitType
from rules.engine.play import Outcome
from rules.refusal import Refusal
from rules.swrpg import units
from tests.clock import advance
from tests.units.swrpg.forces import REPLACEMENT, fought, fresh, rifles
from units.models import Unit
from units.recruits.overrides import unit_override
from units.recruits.selectors import why_cannot_deploy
from units.training.services import unit_restore

Status = Unit.Status


@pytest.fixture
def unit(vael, army):
    return rifles(vael, army=army)


def test_a_unit_that_fled_keeps_its_losses_and_is_back_after_seven_days(gm, vael, army, unit):
    fought(gm, army, {unit: (Status.BROKEN, 5)})
    advance(gm, days=6)
    assert fresh(unit).wounds == 5
    assert "broke, and is away until" in why_cannot_deploy(unit, gm.campaign)
    assert not fit_listed(gm.campaign, [army], practice=False)
    advance(gm, days=1)
    assert why_cannot_deploy(fresh(unit), gm.campaign) == ""
    assert gm.campaign.chronicle.filter(text="Rifles came back after breaking.").exists()
    advance(gm, months=1)
    assert balance(vael) == 100_000_00 - 5 * REPLACEMENT - 810_00


def test_a_paper_battle_counts_the_days_from_its_own_date(gm, army, unit):
    advance(gm, days=10)
    fought(gm, army, {unit: (Status.BROKEN, 0)}, days_ago=4)
    assert fresh(unit).return_day == gm.campaign.today + 3


@pytest.mark.parametrize(
    ("status", "losses", "restored"), [(Status.SURRENDERED, 5, 5), (Status.DESTROYED, 17, 0)]
)
def test_the_lost_leave_roster_and_payroll_and_can_be_restored(
    gm, signed_in, vael, army, unit, status, losses, restored
):
    fought(gm, army, {unit: (status, losses)})
    advance(gm, months=2)
    assert (fresh(unit).status, unit.wounds, balance(vael)) == (status, losses, 100_000_00)
    client = signed_in(gm)
    assert not client.get(reverse("unit-list", args=[vael.campaign_id])).context["rows"]
    assert f"{status.label} with {losses} Losses." in client.get(unit.get_absolute_url()).text
    unit_restore(actor=gm, unit=unit)
    assert (unit.status, unit.wounds) == (Status.READY, restored)


def test_at_its_threshold_a_unit_serves_and_beyond_it_cannot(gm, army, unit):
    fought(gm, army, {unit: (Status.READY, 12)})
    assert (fresh(unit).wounds, unit.status) == (12, Status.READY)
    with pytest.raises(Refusal, match="at most 12 Losses"):
        unit_override(actor=gm, unit=unit, strength=0)


@pytest.mark.parametrize("status", [Status.BROKEN, Status.SURRENDERED, Status.DESTROYED])
def test_an_aftermath_can_be_reversed(gm, army, unit, status):
    before = list(Unit.objects.values())
    battle = fought(gm, army, {unit: (status, 15)})
    aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)
    assert list(Unit.objects.values()) == before


def test_only_the_systems_own_fates_are_offered_and_losses_are_typed_as_losses(gm, army, unit):
    form = PaperBattleForm(None, viewer=gm, parties=[Party(army.name, 1, army)])
    assert set(form.offered) == {"ready", "broken", "surrendered", "destroyed"}
    form.cleaned_data = {f"verdict_{unit.pk}": "destroyed", f"strength_{unit.pk}": 17}
    assert form.verdicts()[unit.pk].wounds == 17


def test_losses_beyond_the_threshold_are_refused_for_a_survivor_and_not_clamped(gm, army, unit):
    typed = {f"verdict_{unit.pk}": "broken", f"strength_{unit.pk}": 13}
    form = PaperBattleForm(typed, viewer=gm, parties=[Party(army.name, 1, army)])
    assert "More than 12 Losses destroy it" in form.errors[f"strength_{unit.pk}"][0]


def test_the_gm_can_break_a_unit_or_bring_it_back_but_not_set_it_astray(gm, unit):
    unit_override(actor=gm, unit=unit, status=Status.BROKEN)
    assert (unit.status, unit.return_day) == (Status.READY, gm.campaign.today + 7)
    unit_override(actor=gm, unit=unit, status=Status.READY)
    assert unit.return_day is None
    with pytest.raises(Refusal, match="No unit is uncontrolled"):
        unit_override(actor=gm, unit=unit, status=Status.UNCONTROLLED)


def test_zoomed_regiments_lose_all_who_surrender_and_only_the_losses_of_those_who_flee():
    assert zoom.part_lost(Outcome.SURRENDERED, 0, 13, regroups=True) == 1
    assert zoom.part_lost(Outcome.BROKEN, 5, 13, regroups=True) == Fraction(5, 13)


@pytest.mark.parametrize("arm", [arm for arm in Arm if arm is not Arm.NAVAL])
def test_zooming_in_suggests_a_starter_design_for_every_arm_on_land(arm):
    sheets = {name: units.sheet(each, [], {}) for name, each in units.STARTER_DESIGNS.items()}
    kind = UnitType(name="levies", icon="", rural=1, urban=1, crew=1, power=1, arm=arm)
    assert zoom.suggested_design(kind, sheets) in sheets
