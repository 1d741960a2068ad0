import pytest

from campaign.ledger.selectors import balance
from campaign.models import LedgerEntry
from rules.refusal import Refusal
from tests.factories import FIRST_OF_HAMMER, DesignFactory, FactionFactory, UnitFactory
from units.engagements.services import units_engage, units_release, units_return
from units.models import Unit
from units.recruits.selectors import first_pay_day, why_cannot_deploy
from units.recruits.services import unit_disband, units_recruit
from units.recruits.standing import standing_of

Status = Unit.Status


@pytest.fixture
def pikes(campaign):
    return DesignFactory(campaign=campaign, name="Pikes", open_to_players=True)


@pytest.fixture
def recruit(gm, vael, pikes):
    return lambda **terms: units_recruit(**{"actor": gm, "faction": vael, "design": pikes} | terms)


def names(units):
    return [unit.name for unit in units]


def set_today(campaign, day):
    campaign.today = day
    campaign.save()


def test_several_units_are_one_levy_and_train_for_their_months(recruit, vael, campaign):
    units = recruit(count=3)

    assert names(units) == ["1st Pikes", "2nd Pikes", "3rd Pikes"]
    assert vael.ledger.get(kind=LedgerEntry.Kind.LEVY).amount == -180_00
    assert {unit.status for unit in units} == {Status.TRAINING}
    assert campaign.calendar.format(units[0].ready_day) == "1 Alturiak 1492"


def test_a_number_is_never_given_twice(recruit, horde):
    recruit(count=2)
    Unit.objects.filter(name="2nd Pikes").update(name="Iron Boars")

    assert names(recruit()) == ["3rd Pikes"]
    assert names(recruit(count=2, names=["11th pikes"])) == ["11th pikes", "12th Pikes"]
    assert names(recruit(faction=horde)) == ["1st Pikes"]


@pytest.mark.parametrize(
    ("day_of_hammer", "days_left", "first_paid"),
    [
        (1, None, "1 Ches 1492"),
        (2, None, "1 Tarsakh 1492"),
        (14, 5, "1 Ches 1492"),
        (14, 0, "1 Alturiak 1492"),
    ],
)
def test_r49_pay_starts_with_the_first_month_begun_trained(
    recruit, campaign, day_of_hammer, days_left, first_paid
):
    set_today(campaign, FIRST_OF_HAMMER + day_of_hammer - 1)

    [unit] = recruit(days_left=days_left)

    assert campaign.calendar.format(first_pay_day(unit.payroll_day, campaign)) == first_paid


def test_a_part_trained_unit_shows_the_training_behind_it(recruit, campaign):
    [unit] = recruit(days_left=10)

    standing = standing_of(unit, campaign)

    assert standing.label == "20 of 30 days trained"
    assert [chip.text for chip in standing.chips] == ["Training, 10 days left"]


def test_long_training_is_told_in_months(recruit, campaign):
    [unit] = recruit(days_left=130)

    assert standing_of(unit, campaign).chips[0].text == "Training, 4 months left"


def test_a_faction_without_books_recruits_free_and_at_once(recruit, campaign):
    raiders = FactionFactory(campaign=campaign, keeps_books=False)

    [unit] = recruit(faction=raiders)

    assert unit.status == Status.READY
    assert not raiders.ledger.exists()


def test_r10_a_dim_race_needs_the_gms_waiver(recruit, campaign):
    ogres = DesignFactory(campaign=campaign, answers={"race": "ogre"})

    with pytest.raises(Refusal, match="needs Int 8"):
        recruit(design=ogres)
    recruit(design=ogres, waiver=True)

    assert "with the GM's waiver" in campaign.chronicle.get().text


def test_only_the_gm_may_overdraw(recruit, player, vael):
    with pytest.raises(Refusal, match="20 gp short"):
        recruit(actor=player, count=17)
    recruit(actor=player, count=16)
    recruit()

    assert balance(vael) == -20_00


@pytest.mark.parametrize("favour", [{"waiver": True}, {"charge_levy": False}, {"days_left": 0}])
def test_a_player_gets_no_favours(recruit, player, favour):
    with pytest.raises(Refusal, match="Only the GM"):
        recruit(actor=player, **favour)


def test_a_player_recruits_only_open_designs_for_their_own_faction(recruit, player, horde):
    with pytest.raises(Refusal, match="your own factions"):
        recruit(actor=player, faction=horde)
    with pytest.raises(Refusal, match="not open to you"):
        recruit(actor=player, design=DesignFactory(campaign=player.campaign))


@pytest.mark.parametrize("terms", [{"count": 0}, {"count": 1001}, {"wounds": 3}, {"days_left": -1}])
def test_impossible_recruits_store_nothing(recruit, vael, terms):
    with pytest.raises(Refusal, match=r"\d"):
        recruit(**terms)

    assert (vael.units.count(), balance(vael)) == (0, 1000_00)


def test_a_unit_is_in_one_battle_at_most_and_cannot_disband_there(gm, vael):
    unit, other = UnitFactory.create_batch(2, faction=vael)
    units_engage(actor=gm, units=[unit])

    with pytest.raises(Refusal, match="already in a battle"):
        units_engage(actor=gm, units=[other, unit])
    with pytest.raises(Refusal, match="cannot disband"):
        unit_disband(actor=gm, unit=unit)
    units_release(actor=gm, units=[unit])
    assert not vael.units.filter(in_battle=True).exists()


@pytest.mark.parametrize(("missed", "may_deploy"), [(1, True), (2, False)])
def test_r50_the_mindless_stand_down_when_unpaid(campaign, vael, missed, may_deploy):
    unit = UnitFactory(
        faction=vael, answers={"race": "human_skeleton"}, arrears=8_00, missed_pay_days=missed
    )

    assert (why_cannot_deploy(unit, campaign) == "") == may_deploy


@pytest.mark.parametrize(
    ("status", "wounds", "strength"),
    [(Status.READY, 2, 1), (Status.READY, -4, 3), (Status.BROKEN, 1, 0)],
)
def test_a_unit_carries_its_wounds_home(gm, vael, status, wounds, strength):
    unit = UnitFactory(faction=vael, in_battle=True)

    units_return(actor=gm, homecomings={unit: (status, wounds)})

    unit.refresh_from_db()
    assert (unit.status, unit.strength, unit.in_battle) == (status, strength, False)
