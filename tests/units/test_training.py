import pytest
from django.urls import reverse

from campaign.clock.services import clock_advance
from campaign.ledger.selectors import balance
from rules.refusal import Refusal
from tests.factories import FIRST_OF_HAMMER, DesignFactory, UnitFactory
from units.models import Unit
from units.recruits.services import units_recruit
from units.training.services import training_hurry, training_pause, training_resume, unit_restore

Status = Unit.Status
READY = FIRST_OF_HAMMER + 31  # Hammer's 30 days, and Midwinter.


@pytest.fixture
def unit(gm, vael):
    design = DesignFactory(campaign=gm.campaign)
    return units_recruit(actor=gm, faction=vael, design=design, names=["Pikes"])[0]


def pass_days(gm, days):
    clock_advance(actor=gm, from_day=gm.campaign.today, to_day=gm.campaign.today + days)
    gm.campaign.refresh_from_db()


def test_a_pause_stops_the_timer(gm, unit, vael):
    pass_days(gm, 10)
    training_pause(actor=gm, unit=unit)
    pass_days(gm, 100)
    training_resume(actor=gm, unit=unit)

    assert (unit.status, unit.ready_day, balance(vael)) == (Status.TRAINING, READY + 100, 940_00)
    pass_days(gm, 21)
    unit.refresh_from_db()
    assert unit.status == Status.READY


def test_hurrying_charges_for_the_days_saved_unless_told_otherwise(gm, unit, vael):
    training_hurry(actor=gm, unit=unit, days=10)
    assert (unit.ready_day, balance(vael)) == (READY - 10, 940_00 - 19_35)

    training_hurry(actor=gm, unit=unit, days=21, charge=0)
    assert (unit.status, balance(vael)) == (Status.READY, 940_00 - 19_35)


def test_the_hurry_page_shows_the_charge_for_the_days_typed(gm, unit, signed_in):
    url = reverse("training-hurry", args=[gm.campaign.pk, unit.pk])

    assert "= 60 gp." in signed_in(gm).get(url).text
    assert "= 19.35 gp." in signed_in(gm).get(url, {"days": 10}).text


@pytest.mark.parametrize("days", [0, 32])
def test_it_cannot_save_days_that_are_not_left(gm, unit, days):
    with pytest.raises(Refusal, match="Save from 1 to 31"):
        training_hurry(actor=gm, unit=unit, days=days)


def test_cancelling_refunds_and_restoring_takes_it_back(gm, unit, vael, signed_in):
    client = signed_in(gm)
    cancel, restore = (
        reverse(route, args=[gm.campaign.pk, unit.pk])
        for route in ("training-cancel", "unit-restore")
    )
    pass_days(gm, 10)
    assert "60 gp levy × 21 days left ÷ 31 days of training = 40.64 gp." in client.get(cancel).text

    client.post(cancel, {"refund": "45", "reason": "No boots."})
    assert balance(vael) == 985_00
    assert "Why: No boots." in client.get(reverse("chronicle", args=[gm.campaign.pk])).text

    pass_days(gm, 50)
    assert "45 gp was refunded" in client.get(restore).text
    client.post(restore, {"charge": "45"})
    unit.refresh_from_db()
    assert (unit.status, unit.ready_day, balance(vael)) == (Status.TRAINING, READY + 50, 940_00)


def test_a_destroyed_unit_is_restored_whole_and_only_once(gm, vael):
    unit = UnitFactory(faction=vael, status=Status.DESTROYED, wounds=3)

    unit_restore(actor=gm, unit=unit)

    assert (unit.status, unit.strength) == (Status.READY, 3)
    with pytest.raises(Refusal, match="already on the roster"):
        unit_restore(actor=gm, unit=unit)
