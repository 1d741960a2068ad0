import pytest
from django.db import transaction
from django.urls import reverse

from campaign.clock.planner import forecast
from campaign.clock.services import advance_undo
from campaign.ledger.selectors import balance
from campaign.models import LedgerEntry
from tests.clock import advance
from tests.factories import FactionFactory
from tests.units.swrpg.forces import REPLACEMENT, fought, fresh, rifles
from units.models import Unit
from units.recruits.overrides import unit_override


def test_up_to_size_losses_are_replaced_for_each_full_week(gm, vael):
    unit = rifles(vael, wounds=7)
    seen = []
    for days in (6, 1, 7, 7, 7):
        advance(gm, days=days)
        seen.append(fresh(unit).wounds)
    assert seen == [7, 4, 1, 0, 0]
    assert balance(vael) == 100_000_00 - 7 * REPLACEMENT
    assert vael.ledger.last().memo == "Replacements for Rifles (1 × 312 credits)"


def test_a_battle_starts_the_week_again(gm, vael, army):
    unit = rifles(vael, wounds=2, army=army)
    advance(gm, days=5)
    fought(gm, army, {unit: (Unit.Status.READY, 5)})
    advance(gm, days=6)
    assert fresh(unit).wounds == 5
    advance(gm, days=1)
    assert fresh(unit).wounds == 2


def test_losses_that_the_gm_gives_wait_a_full_week(gm, vael):
    unit = rifles(vael)
    advance(gm, days=6)
    unit_override(actor=gm, unit=unit, strength=11)
    advance(gm, days=6)
    assert fresh(unit).wounds == 2


def test_a_unit_in_battle_takes_none_and_pay_replaces_none(gm, vael):
    unit = rifles(vael, wounds=7, in_battle=True)
    resting = rifles(vael, "Resting", wounds=7, takes_replacements=False)
    advance(gm, months=2)
    assert (fresh(unit).wounds, fresh(resting).wounds) == (7, 7)


def test_too_little_money_buys_what_it_can_oldest_first(gm, campaign):
    poor = FactionFactory(campaign=campaign, treasury=4 * REPLACEMENT + 5_00)
    first, second = rifles(poor, wounds=6), rifles(poor, "Second", wounds=6)
    warnings = [each for each in forecast(campaign, [poor]).happenings if each.label == "Short"]
    assert [each.day - campaign.today for each in warnings] == [7]
    advance(gm, days=14)
    assert (fresh(first).wounds, fresh(second).wounds, balance(poor)) == (3, 5, 5_00)


def test_without_books_they_are_free_and_no_faster(gm, campaign):
    pirates = FactionFactory(campaign=campaign, keeps_books=False)
    unit = rifles(pirates, wounds=7)
    advance(gm, days=7)
    assert (fresh(unit).wounds, pirates.ledger.count()) == (4, 0)


def test_the_numbers_are_campaign_settings(gm, campaign, vael):
    campaign.house_rules = {
        "replacement_days": 2,
        "replacements_per_size": 2,
        "replacement_percent": 13,
    }
    campaign.save()
    unit = rifles(vael, wounds=7)
    advance(gm, days=2)
    assert (fresh(unit).wounds, balance(vael)) == (1, 100_000_00 - 6 * 81_00)


def test_undoing_an_advance_takes_them_back(gm, vael):
    unit = rifles(vael, wounds=7)
    advance_undo(actor=gm, advance=advance(gm, days=15))
    assert (fresh(unit).wounds, balance(vael)) == (7, 100_000_00)
    advance(gm, days=7)
    assert fresh(unit).wounds == 4


def test_ninety_advances_of_a_day_equal_one_of_ninety_and_its_forecast(gm, campaign):
    poor = FactionFactory(campaign=campaign, treasury=1500_00, monthly_income=3400_00)
    today = campaign.today
    rifles(poor, wounds=12)
    rifles(poor, "Second", wounds=9, rest_day=today - 3, return_day=today + 4)
    foreseen = forecast(campaign, [poor]).entries

    def after(steps):
        with transaction.atomic():
            for days in steps:
                advance(gm, days=days)
            state = (
                list(poor.ledger.exclude(advance=None).values_list("day", "amount", "memo")),
                list(poor.units.values_list("wounds", "arrears", "missed_pay_days")),
                list(campaign.chronicle.values_list("day", "text")),
            )
            transaction.set_rollback(True)
        gm.campaign.refresh_from_db()
        return state

    at_once = after([90])
    assert after([1] * 90) == at_once
    assert at_once[0] == [(e.day, e.amount, e.memo) for e in foreseen if e.day <= today + 90]
    assert sum(e.kind == LedgerEntry.Kind.REPLACEMENTS for e in foreseen) > 4


@pytest.mark.parametrize(
    ("person", "allowed"), [("gm", True), ("player", True), ("rival", False), ("spectator", False)]
)
def test_the_gm_or_the_faction_can_stop_them(request, signed_in, vael, person, allowed):
    unit = rifles(vael, wounds=7)
    client = signed_in(request.getfixturevalue(person))
    url = reverse("unit-replacements", args=[vael.campaign_id, unit.pk])
    assert client.post(url).status_code == (302 if allowed else 404)
    assert fresh(unit).takes_replacements != allowed
    client.post(url, {"wanted": "on"})
    assert fresh(unit).takes_replacements
    assert unit.deeds.count() == 2 * allowed


def test_the_unit_page_says_when_and_for_how_much(gm, signed_in, vael):
    page = signed_in(gm).get(rifles(vael, wounds=7).get_absolute_url())
    prospect, today = page.context["prospect"], gm.campaign.today
    assert (prospect.next_day, prospect.last_day) == (today + 7, today + 21)
    assert "2,184 credits in all" in page.text
