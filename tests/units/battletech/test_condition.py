"""Whatever the GM does, `wounds` agrees with the condition. `fresh` checks that."""

import pytest
from django.urls import reverse

from battles.aftermath.reversal import aftermath_reverse
from battles.aftermath.verdicts import Verdict
from battles.paper.forms import PartiesForm
from battles.paper.services import Party, battle_record
from military.roll.services import units_heal
from military.rosters.services import roster_import
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.writing import archive_of, pack
from rules.battletech.record_sheet import RecordSheet
from rules.refusal import Refusal
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from tests.factories import DesignFactory, UserFactory
from tests.units.battletech.company import ANSWERS, MAULED, TESTBED, fresh, mech_of, url
from units.corrections.services import correction_post
from units.models import Unit
from units.recruits.overrides import crew_change, unit_override, unit_refit
from units.recruits.selectors import why_cannot_deploy
from units.recruits.services import units_recruit
from units.repairs.services import damage_mark, repair_order
from units.training.services import unit_restore


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ({"pilot": "dead"}, "its pilot is dead"),
        ({"wounds": 6}, "its pilot is dead"),
        ({"pilot": "ejected"}, "its pilot has ejected"),
        ({"slots_CT": ["0", "1", "2"]}, "its engine is destroyed"),
        ({"structure_HD": 0}, "its cockpit is destroyed"),
        ({"structure_LL": 0, "structure_RL": 0}, "it has no legs"),
    ],
)
def test_a_mech_that_cannot_fight_cannot_deploy(gm, mauled, answers, reason):
    assert why_cannot_deploy(mauled, gm.campaign) == ""
    damage_mark(actor=gm, unit=mauled, answers=answers)
    told = why_cannot_deploy(fresh(mauled), gm.campaign)
    assert told == f"Old Faithful cannot deploy, because {reason}."


def test_the_damage_form_sent_back_unchanged_changes_nothing(gm, mauled, signed_in):
    client, address = signed_in(gm), url("unit-damage", mauled)
    sent = {field.name: field.value() for field in client.get(address).context["form"]}
    assert client.post(address, sent | {"reason": ""}).status_code == 302
    assert fresh(mauled).condition == MAULED


@pytest.mark.parametrize("strength", [1, 60, TESTBED.toughness - 5, TESTBED.toughness])
def test_an_override_is_spread_over_the_sheet(gm, mauled, strength):
    unit_override(actor=gm, unit=mauled, strength=strength)
    assert (fresh(mauled).strength, mauled.condition["wounds"]) == (strength, 2)


def test_a_refit_cuts_the_damage_to_fit(gm, mauled):
    unit_refit(actor=gm, unit=mauled, answers=ANSWERS | {"armour_ct": 4})
    assert fresh(mauled).condition["armour"]["CT"] == 4


def test_healing_clears_everything_and_ends_a_repair(gm, mauled):
    repair_order(actor=gm, unit=mauled, keys=["armour"])
    units_heal(actor=gm, units=[mauled])
    assert (fresh(mauled).condition, mauled.repair_day) == ({}, None)


def test_a_damaged_recruit_has_its_damage_marked(gm, vael, mauled):
    [unit] = units_recruit(actor=gm, faction=vael, design=mauled.design, wounds=20)
    assert fresh(unit).wounds == 20


def test_the_pilot_is_edited_on_the_unit(gm, mauled, signed_in):
    signed_in(gm).post(url("unit-crew", mauled), {"pilot": "Ida", "gunnery": 2, "piloting": 3})
    profile = fresh(mauled).sheet.profile
    assert (profile["pilot"], profile["gunnery"], profile["piloting"]) == ("Ida", 2, 3)
    assert mauled.condition == MAULED


def test_a_wreck_from_a_paper_battle_is_salvaged_or_the_battle_reversed(gm, lance, mauled):
    def lose():
        return battle_record(
            actor=gm,
            name="Dry Gulch",
            day=gm.campaign.today,
            parties=[Party("Ours", 1, lance), Party("Pirates", 2)],
            winner=2,
            verdicts={mauled.pk: Verdict(Unit.Status.DESTROYED, 90)},
            loot={},
        )

    battle = lose()
    aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)
    assert fresh(mauled).condition == MAULED

    battle = lose()
    unit_restore(actor=gm, unit=mauled, charge=0)
    assert (fresh(mauled).status, mauled.wounds) == ("ready", 90)
    repair_order(actor=gm, unit=mauled)
    with pytest.raises(Refusal, match="Too much has happened"):
        aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)


def test_an_archive_carries_damage_and_repairs(gm, mauled):
    ready = repair_order(actor=gm, unit=mauled).ready_day
    copy = archive_import(
        creator=UserFactory(may_create_campaigns=True), archive=unpack(pack(archive_of(gm)))
    )
    unit = Unit.objects.get(faction__campaign=copy.campaign)
    assert (unit.condition, unit.repair_day, unit.repairs.get().ready_day) == (MAULED, ready, ready)


@pytest.mark.parametrize(
    "fault",
    [
        {"wounds": 1},
        {"condition": {"armour": {"CT": 31}}},
        {"condition": {"armour": "none"}},
        {"condition": []},
        {"repair_day": 5},
    ],
)
def test_an_archive_with_impossible_damage_is_refused(gm, mauled, fault):
    Unit.objects.update(**fault)
    with pytest.raises(Refusal, match="unit"):
        unpack(pack(archive_of(gm)))


def test_its_page_and_card_draw_the_sheet_and_keep_text_as_text(gm, vael, signed_in):
    unit = mech_of(vael, MAULED)
    client = signed_in(gm)
    client.post(url("unit-crew", unit), {"pilot": "<i>Ida"})
    for address in (unit.get_absolute_url(), f"/campaigns/{gm.campaign.pk}/units/cards/"):
        page = client.get(address).text
        assert "Centre torso: 6 of 16" in page
        assert "10 of 15" in page
        assert "<i>Ida" not in page
        assert "&lt;i&gt;Ida" in page


def test_a_correction_cuts_the_damage_to_fit(gm, mauled):
    correction_post(actor=gm, subject=mauled, answers=ANSWERS | {"armour_ct": 4})
    assert fresh(mauled).condition["armour"]["CT"] == 4


def test_damage_in_a_roster_file_is_spread_over_the_sheet(gm, vael, mauled, signed_in):
    exported = signed_in(gm).get(reverse("roster-export", args=[gm.campaign.pk])).getvalue()
    text = exported.decode("utf-8-sig").replace("Old Faithful", "Newcomer")
    roster_import(actor=gm, roster=read_roster(split(text), gm.campaign.system))
    assert fresh(vael.units.get(name="Newcomer")).wounds == 31


@pytest.mark.parametrize("all_units", [False, True])
def test_correcting_a_design_reaches_an_edited_pilot_and_keeps_them(gm, vael, all_units):
    design = DesignFactory(campaign=gm.campaign, answers=ANSWERS)
    named, plain = mech_of(vael, design=design), mech_of(vael, design=design)
    crew_change(actor=gm, unit=named, answers={"pilot": "Ida", "gunnery": 2})
    corrected = ANSWERS | {"walk": 6, "piloting": 3}
    correction_post(actor=gm, subject=design, answers=corrected, all_units=all_units)
    mechs = [RecordSheet.of(fresh(unit).sheet.profile) for unit in (named, plain)]
    figures = [(each.walk, each.pilot, each.gunnery, each.piloting) for each in mechs]
    assert figures == [(6, "Ida", 2, 3), (6, "", 4, 3)]
    assert named.answers["pilot"] == "Ida"


def test_a_mech_under_repair_is_not_counted_as_ready(gm, vael, mauled, signed_in):
    mech_of(vael)
    repair_order(actor=gm, unit=mauled)
    client, roll = signed_in(gm), reverse("unit-list", args=[gm.campaign.pk])
    assert client.get(roll).context["totals"].statuses == [(1, "ready"), (1, "under repair")]
    assert "Old Faithful" in client.get(f"{roll}?sort=status").text
    assert "Old Faithful" not in client.get(f"{roll}?status=ready").text
    assert "1 unit ready" in client.get(gm.campaign.get_absolute_url()).text


def test_a_paper_battle_has_only_the_sides_that_the_rules_allow(gm, lance):
    fields = PartiesForm(None, viewer=gm).fields
    assert [side for side, _ in fields[f"army_{lance.pk}"].choices] == ["", 1, 2]
    assert [side for side, _ in fields["foe_side"].choices] == [1, 2]
