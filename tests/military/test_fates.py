import pytest
from django.urls import reverse

from campaign.ledger.selectors import balance
from campaign.visibility import visible_chronicle
from military.fates.services import Fate, unit_settle
from military.models import Posting
from rules.refusal import Refusal
from tests.factories import FOOTMEN, ArmyFactory, FactionFactory, UnitFactory
from units.models import Unit
from units.recruits.overrides import unit_override

Status = Unit.Status


@pytest.fixture
def broken(vael):
    return UnitFactory(
        faction=vael,
        army=ArmyFactory(faction=vael),
        answers=FOOTMEN | {"months": 3},
        status=Status.BROKEN,
        wounds=3,
    )


@pytest.fixture
def stray(vael):
    return UnitFactory(
        faction=vael,
        name="1st Pikes",
        army=ArmyFactory(faction=vael),
        status=Status.UNCONTROLLED,
        ready_day=vael.campaign.today - 90,
        wounds=1,
        arrears=12_00,
        missed_pay_days=2,
    )


def test_r47_reforming_takes_half_the_levy_and_half_the_months(gm, signed_in, broken, vael):
    client, url = signed_in(gm), reverse("unit-fate", args=[gm.campaign.pk, broken.pk])

    page = client.get(url).text
    client.post(url, {"fate": "reform"})

    broken.refresh_from_db()
    assert "This costs 30 gp, which leaves Vael with 970 gp." in page
    assert "full strength on 1 Ches 1492" in page
    assert (broken.status, broken.strength, balance(vael)) == (Status.TRAINING, 3, 970_00)
    assert gm.campaign.calendar.format(broken.payroll_day) == "1 Ches 1492"
    assert Posting.objects.filter(unit=broken).exists()
    assert client.get(url).url == broken.get_absolute_url()


def test_a_faction_without_books_reforms_at_once(gm):
    raiders = FactionFactory(campaign=gm.campaign, keeps_books=False)
    unit = UnitFactory(faction=raiders, status=Status.BROKEN, wounds=3)

    unit_settle(actor=gm, unit=unit, fate=Fate.REFORM)

    assert (unit.status, balance(raiders)) == (Status.READY, 0)


def test_a_captured_unit_stays_broken_for_its_captor(gm, broken, horde):
    with pytest.raises(Refusal, match="Choose the other faction"):
        unit_settle(actor=gm, unit=broken, fate=Fate.CAPTURED)
    assert Posting.objects.exists()

    unit_settle(actor=gm, unit=broken, fate=Fate.CAPTURED, faction=horde)

    assert horde.units.get(posting=None).status == Status.BROKEN


def test_r48_going_home_costs_nothing_and_heals_nothing(gm, stray, vael):
    unit_settle(actor=gm, unit=stray, fate=Fate.GO_HOME)

    unit = vael.units.get(posting=None)
    assert (unit.status, unit.wounds, unit.arrears) == (Status.READY, 1, 12_00)
    assert (unit.payroll_day, balance(vael)) == (gm.campaign.today, 1000_00)


def test_t11_mercenaries_leave_their_debts_and_tell_nobody_where_they_went(
    gm, player, stray, horde
):
    UnitFactory(faction=horde, name="1st Pikes")

    unit_settle(actor=gm, unit=stray, fate=Fate.MERCENARIES, faction=horde)

    assert (stray.faction, stray.name, stray.arrears) == (horde, "1st Pikes (2)", 0)
    assert visible_chronicle(player).get().text == "1st Pikes hired out as mercenaries."


@pytest.mark.parametrize("fate", [Fate.MERCENARIES, Fate.DISBAND])
def test_a_unit_that_nobody_takes_leaves_the_roster(gm, stray, fate):
    unit_settle(actor=gm, unit=stray, fate=fate)

    assert Unit.objects.get().status == Status.DISBANDED


def test_t11_bandits_gather_in_a_faction_without_books(gm, stray, vael):
    for unit in [stray, UnitFactory(faction=vael, status=Status.UNCONTROLLED)]:
        unit_settle(actor=gm, unit=unit, fate=Fate.BANDITS)

    assert gm.campaign.factions.get(name="Bandits", keeps_books=False).units.count() == 2


def test_t11_those_who_form_an_army_on_one_day_share_it(gm, stray, vael, horde):
    for unit in [stray, UnitFactory(faction=vael, status=Status.UNCONTROLLED)]:
        unit_settle(actor=gm, unit=unit, fate=Fate.NEW_ARMY, faction=horde)

    assert horde.armies.get().postings.count() == 2


def test_a_fate_must_suit_the_unit_and_wait_for_the_battle(gm, broken):
    with pytest.raises(Refusal, match="not open to it"):
        unit_settle(actor=gm, unit=broken, fate=Fate.GO_HOME)
    Unit.objects.update(in_battle=True)
    with pytest.raises(Refusal, match="in a battle"):
        unit_settle(actor=gm, unit=broken, fate=Fate.REFORM)


def test_leaving_the_war_is_in_the_service_record(gm, stray):
    unit_settle(actor=gm, unit=stray, fate=Fate.MERCENARIES)
    assert "far from this war" in stray.deeds.get().text


def test_a_trainee_that_strayed_is_no_longer_paused_once_home(gm, vael):
    unit = UnitFactory(faction=vael, status=Status.TRAINING, ready_day=gm.campaign.today + 9)
    unit_override(actor=gm, unit=unit, status=Status.UNCONTROLLED)
    unit_settle(actor=gm, unit=unit, fate=Fate.GO_HOME)
    assert (unit.status, unit.paused_day) == (Status.TRAINING, None)


def test_a_broken_unit_ruled_uncontrolled_has_strength_to_serve(gm, broken):
    unit_override(actor=gm, unit=broken, status=Status.UNCONTROLLED)
    unit_settle(actor=gm, unit=broken, fate=Fate.GO_HOME)
    assert (broken.status, broken.strength) == (Status.READY, 1)
