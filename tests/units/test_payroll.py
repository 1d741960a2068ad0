"""R46 to R50. Footmen cost 6 gp a month, and the campaign opens on 1 Hammer."""

import pytest

from campaign.factions.services import faction_update
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post_by_hand
from campaign.models import LedgerEntry
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import FactionFactory, UnitFactory
from units.models import Unit
from units.payroll.services import arrears_pay
from units.recruits.selectors import why_cannot_deploy

Status = Unit.Status


@pytest.fixture
def paupers(campaign):
    return FactionFactory(campaign=campaign, name="Paupers")


def fresh(unit):
    return Unit.objects.get(pk=unit.pk)


def debt(unit):
    unit = fresh(unit)
    return unit.status, unit.arrears, unit.missed_pay_days


def give(gm, faction, amount):
    ledger_post_by_hand(actor=gm, faction=faction, amount=amount, memo="A gift")


def test_r49_pay_is_one_entry_with_a_line_for_each_unit(gm, vael):
    units = UnitFactory.create_batch(2, faction=vael)
    advance(gm, days=30)
    assert balance(vael) == 1000_00  # Midwinter is no pay day.
    advance(gm, days=1)
    entry = vael.ledger.get(kind=LedgerEntry.Kind.PAY)
    assert (entry.amount, entry.memo) == (-12_00, "Pay for Hammer (2 units)")
    assert [(line.unit, line.paid) for line in entry.pay_lines.all()] == [(u, 6_00) for u in units]


@pytest.mark.parametrize(("days", "months_paid"), [(1, 2), (31, 2), (32, 1)])
def test_r49_upkeep_is_due_only_for_a_month_begun_trained(gm, vael, days, months_paid):
    unit = UnitFactory(faction=vael, status=Status.TRAINING, ready_day=gm.campaign.today + days)
    advance(gm, months=3)
    assert fresh(unit).status == Status.READY
    assert balance(vael) == 1000_00 - months_paid * 6_00


def test_training_ends_on_its_day_and_is_chronicled(gm, vael):
    day = gm.campaign.today + 5
    unit = UnitFactory(faction=vael, name="1st Pikes", status=Status.TRAINING, ready_day=day)
    advance(gm, days=4)
    assert fresh(unit).status == Status.TRAINING
    advance(gm, days=9)
    entry = gm.campaign.chronicle.get()
    assert (entry.day, entry.text, entry.faction) == (day, "1st Pikes finished training.", vael)


@pytest.mark.parametrize("status", [*Unit.ADRIFT, *Unit.RETIRED])
def test_r47_r48_units_off_the_payroll_are_neither_paid_nor_healed(gm, vael, status):
    unit = UnitFactory(faction=vael, status=status, wounds=2)
    advance(gm, months=2)
    assert (balance(vael), fresh(unit).wounds) == (1000_00, 2)


def test_r46_survivors_heal_at_their_next_paid_month(gm, vael):
    unit = UnitFactory(faction=vael, wounds=2)
    advance(gm, days=30)
    assert fresh(unit).wounds == 2
    advance(gm, days=1)
    assert fresh(unit).wounds == 0


def test_r50_one_missed_month_blocks_healing_and_a_second_loses_the_unit(gm, paupers):
    unit = UnitFactory(faction=paupers, name="1st Pikes", wounds=1)
    advance(gm, months=1)
    assert debt(unit) == (Status.READY, 6_00, 1)
    advance(gm, months=4)
    assert debt(unit) == (Status.UNCONTROLLED, 12_00, 2)
    assert fresh(unit).wounds == 1
    assert gm.campaign.chronicle.first().text == "1st Pikes deserted Paupers for want of pay."


@pytest.mark.parametrize(
    ("gift", "arrears", "missed", "wounds", "left"),
    [(6_00, 6_00, 1, 1, 0), (11_00, 6_00, 1, 1, 5_00), (13_00, 0, 0, 0, 1_00)],
)
def test_r50_arrears_are_paid_when_money_allows(gm, paupers, gift, arrears, missed, wounds, left):
    unit = UnitFactory(faction=paupers, wounds=1)
    advance(gm, months=1)
    give(gm, paupers, gift)
    advance(gm, months=1)
    assert debt(unit) == (Status.READY, arrears, missed)
    assert (fresh(unit).wounds, balance(paupers)) == (wounds, left)


def test_r50_mindless_units_stand_down_until_paid(gm, paupers):
    unit = UnitFactory(faction=paupers, answers={"race": "human_skeleton"})
    advance(gm, months=4)
    assert fresh(unit).status == Status.READY
    assert "arrears" in why_cannot_deploy(fresh(unit), gm.campaign)
    assert gm.campaign.chronicle.filter(text__contains="stood down").count() == 1
    give(gm, paupers, 1000_00)
    arrears_pay(actor=gm, faction=paupers)
    assert why_cannot_deploy(fresh(unit), gm.campaign) == ""


@pytest.mark.parametrize(
    ("tolerated", "status", "missed"),
    [(0, Status.UNCONTROLLED, 1), (3, Status.UNCONTROLLED, 4), (None, Status.READY, 12)],
)
def test_h8_sets_the_months_tolerated(gm, paupers, tolerated, status, missed):
    gm.campaign.house_rules = {"months_tolerated": tolerated}
    gm.campaign.save()
    unit = UnitFactory(faction=paupers)
    advance(gm, months=12)
    assert debt(unit) == (status, missed * 6_00, missed)


def test_the_first_recruited_are_paid_first_and_upkeep_comes_before_arrears(gm, paupers):
    first = UnitFactory(faction=paupers, arrears=6_00, missed_pay_days=1)
    second, third = UnitFactory.create_batch(2, faction=paupers)
    give(gm, paupers, 14_00)
    advance(gm, months=1)
    assert [fresh(unit).arrears for unit in (first, second, third)] == [6_00, 0, 6_00]
    assert balance(paupers) == 2_00


def test_an_overdrawn_treasury_pays_nobody(gm, paupers):
    unit = UnitFactory(faction=paupers)
    give(gm, paupers, -50_00)
    advance(gm, months=1)
    assert (balance(paupers), fresh(unit).arrears) == (-50_00, 6_00)


def test_income_arrives_in_time_to_pay_with(gm, campaign):
    faction = FactionFactory(campaign=campaign, monthly_income=6_00)
    unit = UnitFactory(faction=faction)
    advance(gm, months=1)
    assert [entry.amount for entry in faction.ledger.all()] == [6_00, -6_00]
    assert fresh(unit).arrears == 0


def test_a_unit_in_a_battle_is_paid_but_neither_heals_nor_deserts(gm, vael, paupers):
    paid = UnitFactory(faction=vael, wounds=1, in_battle=True)
    unpaid = UnitFactory(faction=paupers, in_battle=True)
    advance(gm, months=3)
    assert (balance(vael), fresh(paid).wounds) == (982_00, 1)
    assert debt(unpaid) == (Status.READY, 18_00, 3)
    Unit.objects.update(in_battle=False)
    advance(gm, months=1)
    assert fresh(unpaid).status == Status.UNCONTROLLED


def test_a_faction_without_books_is_never_charged_unpaid_or_in_training(gm, campaign):
    faction = FactionFactory(campaign=campaign, keeps_books=False, monthly_income=5_00)
    veteran = UnitFactory(faction=faction, wounds=2, arrears=6_00, missed_pay_days=1)
    recruit = UnitFactory(faction=faction, status=Status.TRAINING, ready_day=campaign.today + 900)
    advance(gm, months=3)
    assert debt(veteran) == debt(recruit) == (Status.READY, 0, 0)
    assert fresh(veteran).wounds == 0
    assert not faction.ledger.exists()


def test_arrears_can_be_paid_between_pay_days_by_whole_months(gm, paupers):
    unit = UnitFactory(faction=paupers, arrears=18_00, missed_pay_days=3)
    give(gm, paupers, 13_00)
    line = arrears_pay(actor=gm, faction=paupers).pay_lines.get()
    assert (line.owed_before, line.paid, line.arrears) == (18_00, 12_00, 6_00)
    assert debt(unit) == (Status.READY, 6_00, 1)
    with pytest.raises(Refusal, match="has 1 gp, too little"):
        arrears_pay(actor=gm, faction=paupers)


def test_there_must_be_arrears_to_pay(gm, vael):
    with pytest.raises(Refusal, match="owes its units nothing"):
        arrears_pay(actor=gm, faction=vael)


def test_r46_a_unit_that_drew_no_pay_does_not_heal(gm, vael):
    unit = UnitFactory(faction=vael, wounds=2, payroll_day=gm.campaign.today + 10)
    advance(gm, months=1)
    assert fresh(unit).wounds == 2
    advance(gm, months=1)
    assert fresh(unit).wounds == 0


def test_closing_the_books_frees_the_units_at_once(gm, vael):
    unit = UnitFactory(faction=vael, status=Status.TRAINING, arrears=12_00, missed_pay_days=2)
    faction_update(
        actor=gm, faction=vael, name="Vael", colour=vael.colour, monthly_income=0, keeps_books=False
    )
    assert debt(unit) == (Status.READY, 0, 0)
