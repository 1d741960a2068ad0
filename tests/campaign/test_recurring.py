"""Recurring payments, transfers, reversals and the day that a treasury runs dry."""

import pytest
from django.urls import reverse

from campaign.clock.planner import forecast
from campaign.clock.services import advance_undo
from campaign.ledger.outlook import dry_day, purchase_outlook
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_reverse_by_hand, ledger_transfer
from campaign.models import LedgerEntry
from campaign.recurring.services import recurring_save
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import DesignFactory, FactionFactory, UnitFactory
from units.recruits.selectors import recruiting_terms
from units.recruits.services import units_recruit


def arrange(gm, source, target, amount, **more):
    more = {"memo": "Tribute", "first_day": gm.campaign.today} | more
    return recurring_save(actor=gm, source=source, target=target, amount=amount, **more)


def test_a_payment_runs_on_the_pay_days_between_its_dates(gm, vael):
    month = gm.campaign.calendar.add_months
    today = gm.campaign.today
    arrange(gm, None, vael, 10_00, first_day=month(today, 2), last_day=month(today, 4))
    arrange(gm, vael, None, 1_00)
    for _ in range(6):
        advance(gm, months=1)
    assert balance(vael) == 1000_00 + 3 * 10_00 - 6 * 1_00


def test_undo_voids_a_payment_and_the_next_advance_pays_it_once(gm, vael, horde):
    arrange(gm, horde, vael, 100_00)
    advance_undo(actor=gm, advance=advance(gm, months=1))
    assert (balance(vael), balance(horde)) == (1000_00, 500_00)
    advance(gm, months=1)
    assert (balance(vael), balance(horde)) == (1100_00, 400_00)


def test_a_forecast_counts_tribute_and_tells_nothing_of_its_payer(gm, vael, horde):
    arrange(gm, horde, vael, 200_00)
    plan = forecast(gm.campaign, [vael])
    assert plan.books[vael.pk].balance == 3400_00
    assert {each.faction for each in plan.happenings} == {vael}
    dry = dry_day(forecast(gm.campaign, [horde]), horde)
    assert gm.campaign.calendar.format(dry) == "1 Tarsakh 1492"
    advance(gm, months=12)
    assert balance(vael) == 3400_00


def test_the_gm_arranges_changes_and_stops_a_payment(gm, vael, signed_in):
    client, pk = signed_in(gm), gm.campaign.pk
    form = {"memo": "Tolls", "amount": "5", "target": vael.pk, "last_day_month": "Hammer"}
    form |= {"first_day_day": 1, "first_day_month": "Ches", "first_day_year": 1492}
    page = client.post(reverse("recurring-create", args=[pk]), form, follow=True)
    assert "5 gp in" in page.text
    payment = gm.campaign.recurring_payments.get()
    url = reverse("recurring-edit", args=[pk, payment.pk])
    early = {"last_day_day": 2, "last_day_year": 1492}
    assert "cannot end before it starts" in client.post(url, form | early).text
    assert "7 gp in" in client.post(url, form | {"amount": "7"}, follow=True).text
    client.post(reverse("recurring-stop", args=[pk, payment.pk]))
    advance(gm, months=3)
    assert balance(vael) == 1000_00


def test_a_player_sends_only_money_that_is_theirs(player, vael, horde):
    for source, target, amount, why in [
        (horde, vael, 1_00, "only from your own"),
        (vael, horde, 1000_01, "has only 1,000 gp"),
        (vael, vael, 1_00, "cannot pay itself"),
        (vael, horde, 0, "above 0"),
        (vael, FactionFactory(), 1_00, "not in this campaign"),
    ]:
        with pytest.raises(Refusal, match=why):
            ledger_transfer(actor=player, source=source, target=target, amount=amount, memo="")
    ledger_transfer(actor=player, source=vael, target=horde, amount=1000_00, memo="")
    assert (balance(vael), balance(horde)) == (0, 1500_00)


@pytest.mark.parametrize("recurring", [False, True])
def test_both_halves_of_a_transfer_are_reversed_together_once(
    gm, vael, horde, signed_in, recurring
):
    client = signed_in(gm)
    if recurring:
        arrange(gm, vael, horde, 30_00)
        advance(gm, months=1)
    else:
        form = {"source": vael.pk, "target": horde.pk, "amount": 30}
        client.post(reverse("transfer-create", args=[gm.campaign.pk]), form)
    received = horde.ledger.get(kind=LedgerEntry.Kind.TRANSFER)
    url = reverse("ledger-reverse", args=[gm.campaign.pk, received.pk])
    assert "from 970 gp to 1,000 gp" in client.get(url).text
    assert ">Reversed<" in client.post(url, {"reason": "Wrong faction"}, follow=True).text
    assert gm.campaign.chronicle.filter(reason="Wrong faction", author=gm.user).count() == 2
    with pytest.raises(Refusal, match="already been cancelled"):
        ledger_reverse_by_hand(actor=gm, entry=vael.ledger.get(kind=LedgerEntry.Kind.TRANSFER))
    assert (balance(vael), balance(horde)) == (1000_00, 500_00)


def test_reversing_a_wage_says_that_the_units_stay_paid(gm, vael, signed_in):
    unit = UnitFactory(faction=vael)
    advance(gm, months=1)
    wage = vael.ledger.get(kind=LedgerEntry.Kind.PAY)
    client, url = signed_in(gm), reverse("ledger-reverse", args=[gm.campaign.pk, wage.pk])
    assert "still count as paid" in client.get(url).text
    client.post(url)
    unit.refresh_from_db()
    assert (balance(vael), unit.arrears) == (1000_00, 0)


def test_the_treasury_names_a_dry_day_years_off(campaign, gm, signed_in):
    faction = FactionFactory(campaign=campaign, treasury=6_00 * 30)
    UnitFactory(faction=faction)  # Its 31st month ends with Flamerule 1494.
    page = signed_in(gm).get(reverse("treasury", args=[campaign.pk]))
    assert "It runs dry on 1 Eleasis 1494." in page.text


@pytest.mark.parametrize("count", [1, 5, 16, 20])
@pytest.mark.parametrize("days_left", [None, 0, 45])
def test_a_purchase_moves_the_dry_day_as_foreseen(campaign, gm, vael, count, days_left):
    sheet = UnitFactory(faction=vael).sheet
    order = {"count": count, "days_left": days_left, "charge_levy": True}
    terms = recruiting_terms(campaign, vael, sheet, **order)
    outlook = purchase_outlook(
        vael, price=terms.levy, upkeep=terms.upkeep, payroll_day=terms.payroll_day
    )
    units_recruit(actor=gm, faction=vael, design=DesignFactory(campaign=campaign), **order)
    assert outlook.before is None
    assert outlook.after == dry_day(forecast(campaign, [vael]), vael) is not None


def test_the_recruit_form_shows_the_dry_day(campaign, gm, vael, signed_in):
    DesignFactory(campaign=campaign)
    url = reverse("unit-recruit", args=[campaign.pk])
    page = signed_in(gm).get(url, {"count": 10, "days_left": 0})
    # 400 gp are left after the levy, which pays 60 gp six times.
    assert "1 Eleasis 1492" in page.text
    assert "Without this, it lasts at least 10 years." in page.text
