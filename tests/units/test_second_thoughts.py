"""Reversals, corrections, training and undo, each on top of another."""

import pytest
from django.urls import reverse

from campaign.almanac.services import calendar_change
from campaign.clock.rewind import Rewind
from campaign.clock.services import advance_undo
from campaign.factions.signals import books_closed
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_reverse
from campaign.models import LedgerEntry
from military.roll.services import units_disband, units_give
from rules.calendar import Date
from rules.calendar_edits import anchored
from rules.calendar_presets import GREGORIAN
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import FIRST_OF_HAMMER, FOOTMEN, DesignFactory, FactionFactory, UnitFactory
from units.corrections.services import correction_post
from units.models import Unit
from units.payroll.services import arrears_pay
from units.records.services import honour_award
from units.recruits.overrides import unit_override, unit_refit
from units.recruits.services import units_recruit
from units.training.services import training_cancel, training_pause, training_resume, unit_restore
from units.training.terms import cancelling_refund, restoring_charge

Kind = LedgerEntry.Kind
READY = FIRST_OF_HAMMER + 31  # Hammer's 30 days, and Midwinter.


@pytest.fixture
def unit(gm, vael):
    """Its levy is 60 gp, and its upkeep 6 gp."""
    design = DesignFactory(campaign=gm.campaign)
    return units_recruit(actor=gm, faction=vael, design=design, names=["Pikes"])[0]


def correct(gm, unit, **figures):
    correction_post(actor=gm, subject=unit, answers=FOOTMEN | figures)
    unit.refresh_from_db()


def flip(gm, kind, times=1):
    """Reverse the newest entry of this kind, then its reversal, and so on."""
    entry = LedgerEntry.objects.filter(kind=kind).last()
    for _ in range(times):
        entry = ledger_reverse(actor=gm, entry=entry)


def reversal_page(gm, signed_in, kind):
    entry = LedgerEntry.objects.filter(kind=kind).last()
    return signed_in(gm).get(reverse("ledger-reverse", args=[gm.campaign.pk, entry.pk])).text


@pytest.mark.parametrize(("times", "paid"), [(1, 0), (2, 60_00), (3, 0)])
def test_cancelling_refunds_only_a_levy_that_stands(gm, unit, times, paid):
    flip(gm, Kind.LEVY, times)
    assert cancelling_refund(unit, gm.campaign).amount == paid


@pytest.mark.parametrize(("times", "cost"), [(1, 0), (2, 40_00), (3, 0)])
def test_a_correction_changes_only_a_levy_that_stands(gm, vael, unit, times, cost):
    flip(gm, Kind.LEVY, times)
    correct(gm, unit, levy=40_00)
    assert balance(vael) == 1000_00 - cost


@pytest.mark.parametrize(("times", "cost"), [(1, 0), (2, 4_00)])
def test_a_correction_changes_only_a_wage_that_stands(gm, vael, unit, times, cost):
    advance(gm, months=2)
    flip(gm, Kind.PAY, times)
    correct(gm, unit, upkeep=4_00)
    assert balance(vael) == 940_00 - cost


@pytest.mark.parametrize("times", [1, 2])
def test_correcting_back_counts_only_a_correction_that_stands(gm, vael, unit, times):
    correct(gm, unit, levy=40_00)
    flip(gm, Kind.CORRECTION, times)
    correct(gm, unit)
    assert balance(vael) == 940_00


@pytest.mark.parametrize(("times", "charge"), [(0, 45_00), (1, 0), (2, 45_00)])
def test_restoring_charges_only_a_refund_that_stands(gm, unit, times, charge):
    training_cancel(actor=gm, unit=unit, refund=45_00)
    flip(gm, Kind.TRAINING, times)
    assert restoring_charge(unit, gm.campaign).amount == charge


def test_a_reversed_refund_is_known_whatever_the_unit_is_called(gm, unit):
    unit_override(actor=gm, unit=unit, name="Halberds")
    training_cancel(actor=gm, unit=unit, refund=45_00)
    unit_override(actor=gm, unit=unit, name="Bills")
    flip(gm, Kind.TRAINING)
    assert restoring_charge(unit, gm.campaign).amount == 0


def test_a_refund_that_went_with_an_advance_is_not_charged(gm, unit):
    moved = advance(gm, days=10)
    training_cancel(actor=gm, unit=unit, refund=45_00)
    flip(gm, Kind.TRAINING)
    advance_undo(actor=gm, advance=moved)
    assert restoring_charge(unit, gm.campaign).amount == 0


def test_reversing_a_levy_warns_of_what_has_come_back(gm, unit, signed_in):
    assert "already come back" not in reversal_page(gm, signed_in, Kind.LEVY)
    correct(gm, unit, levy=40_00)
    training_cancel(actor=gm, unit=unit, refund=15_00)
    assert "35 gp of this has already come back" in reversal_page(gm, signed_in, Kind.LEVY)


def test_reversing_a_wage_warns_of_what_has_come_back(gm, unit, signed_in):
    advance(gm, months=2)
    correct(gm, unit, upkeep=4_00)
    assert "2 gp of this has already come back" in reversal_page(gm, signed_in, Kind.PAY)


def test_an_entry_whose_reversal_was_undone_can_be_reversed(gm, vael, unit):
    moved = advance(gm, days=3)
    flip(gm, Kind.LEVY, 2)
    advance_undo(actor=gm, advance=moved)
    flip(gm, Kind.LEVY)
    assert balance(vael) == 1000_00


@pytest.mark.parametrize("times", [2, 3])
def test_no_reversal_of_the_advances_own_entry_blocks_its_undo(gm, vael, unit, times):
    moved = advance(gm, months=2)
    flip(gm, Kind.PAY, times)
    advance_undo(actor=gm, advance=moved)
    assert balance(vael) == 940_00


@pytest.mark.parametrize("remedy", ["reverse", "correct back", "both"])
def test_either_remedy_for_a_correction_lets_the_advance_be_undone(gm, vael, unit, remedy):
    moved = advance(gm, months=2)
    correct(gm, unit, upkeep=4_00)
    assert Rewind(moved).objections()
    if remedy != "correct back":
        flip(gm, Kind.CORRECTION)
    if remedy != "reverse":
        correct(gm, unit)
    advance_undo(actor=gm, advance=moved)
    assert balance(vael) == 940_00
    advance(gm, months=2)
    correct(gm, unit, upkeep=5_00)
    assert balance(vael) == 935_00


def test_undo_dates_the_record_back_and_returns_no_training(gm, unit):
    moved = advance(gm, days=10)
    honour = honour_award(actor=gm, unit=unit, title="Smartest on parade")
    units_disband(actor=gm, units=[unit])
    advance_undo(actor=gm, advance=moved)
    unit_restore(actor=gm, unit=unit)
    honour.refresh_from_db()
    assert (honour.day, unit.ready_day) == (FIRST_OF_HAMMER, READY)


def test_a_paused_unit_sits_out_an_advance_and_its_undo(gm, vael, unit):
    training_pause(actor=gm, unit=unit)
    before = Unit.objects.values().get()
    moved = advance(gm, months=3)
    assert (Unit.objects.values().get(), balance(vael)) == (before, 940_00)
    advance_undo(actor=gm, advance=moved)
    training_resume(actor=gm, unit=unit)
    assert unit.ready_day == READY


def test_undo_says_that_a_new_calendar_stays_with_the_old_pay_days(gm, vael, unit):
    moved = advance(gm, months=2)
    assert "calendar" not in " ".join(Rewind(moved).effects())
    today = gm.campaign.today
    calendar = anchored(GREGORIAN, day=today, date=Date(2025, 3, 10))
    calendar_change(actor=gm, calendar=calendar, today=today)
    assert "The calendar stays as you changed it" in " ".join(Rewind(moved).effects())
    advance_undo(actor=gm, advance=moved)
    advance(gm, days=today - gm.campaign.today)
    assert balance(vael) == 934_00


def test_a_correction_does_not_train_a_unit_given_to_a_faction_without_books(gm, unit):
    wild = FactionFactory(campaign=gm.campaign, keeps_books=False)
    units_give(actor=gm, units=[unit], faction=wild)
    correct(gm, unit, months=3)
    assert (unit.status, unit.ready_day) == (Unit.Status.READY, FIRST_OF_HAMMER)


def test_nor_one_whose_faction_closed_its_books_for_a_while(gm, vael, unit):
    books_closed.send(type(vael), faction=vael)
    correct(gm, unit, months=3)
    assert (unit.status, unit.ready_day) == (Unit.Status.READY, FIRST_OF_HAMMER)


def test_undo_gives_a_resumed_unit_back_the_days_that_it_sat_out(gm, unit):
    advance(gm, days=10)
    training_pause(actor=gm, unit=unit)
    first, second = advance(gm, days=3), advance(gm, days=40)
    training_resume(actor=gm, unit=unit)

    for moved, paused in ((second, 3), (first, 0)):
        advance_undo(actor=gm, advance=moved)
        unit.refresh_from_db()
        assert unit.training_day == FIRST_OF_HAMMER + paused
        assert unit.ready_day == unit.payroll_day == unit.courses.get().ready_day == READY + paused


def test_arrears_paid_since_are_owed_again_after_an_undo(gm, vael):
    owed = UnitFactory(faction=vael, arrears=12_00, missed_pay_days=2)
    moved = advance(gm, days=3)
    arrears_pay(actor=gm, faction=vael)
    flip(gm, Kind.ARREARS)
    with pytest.raises(Refusal, match="Set the arrears back to 12 gp"):
        advance_undo(actor=gm, advance=moved)
    unit_override(actor=gm, unit=owed, arrears=12_00)
    advance_undo(actor=gm, advance=moved)
    assert balance(vael) == 1000_00


def test_wounds_that_an_undo_reopens_do_not_finish_off_a_refitted_unit(gm, vael):
    hurt = UnitFactory(faction=vael, wounds=2)
    moved = advance(gm, months=1)
    unit_refit(actor=gm, unit=hurt, answers=FOOTMEN | {"hp": 2})
    advance_undo(actor=gm, advance=moved)
    hurt.refresh_from_db()
    assert hurt.strength == 1


def test_a_levy_is_not_refunded_twice_when_the_status_is_set_back(gm, unit):
    training_cancel(actor=gm, unit=unit, refund=60_00)
    unit_override(actor=gm, unit=unit, status=Unit.Status.TRAINING)
    assert cancelling_refund(unit, gm.campaign).amount == 0
    training_cancel(actor=gm, unit=unit, refund=0)
    assert restoring_charge(unit, gm.campaign).amount == 60_00
