import pytest
from django.db import IntegrityError, transaction
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign.clock.planner import forecast, next_event_day, plan_until
from campaign.clock.services import clock_advance
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post
from campaign.models import Advance, ChronicleEntry, LedgerEntry
from rules.refusal import Refusal
from tests.clock import advance, queries_of
from tests.factories import FactionFactory, UnitFactory
from units.models import PayLine, Unit
from units.payroll.schedule import Payroll


@pytest.fixture
def war(campaign, vael):
    """A bit of everything: training, income, wounds, short pay and desertion."""
    poor = FactionFactory(campaign=campaign, name="Paupers", treasury=20_00, monthly_income=7_00)
    free = FactionFactory(campaign=campaign, keeps_books=False)
    for faction in (vael, poor, free):
        UnitFactory.create_batch(3, faction=faction, wounds=1)
        UnitFactory(faction=faction, answers={"race": "human_skeleton"})
        UnitFactory(faction=faction, status=Unit.Status.TRAINING, ready_day=campaign.today + 12)
    return poor


def outcome(gm, strides):
    """All that these advances would leave behind."""
    with transaction.atomic():
        for days in strides:
            advance(gm, days=days)
        rows = [
            gm.campaign.today,
            *Unit.objects.values(),
            *LedgerEntry.objects.values("faction", "day", "kind", "amount", "memo"),
            *PayLine.objects.values("entry__day", "unit", "upkeep", "paid", "arrears"),
            *ChronicleEntry.objects.values("faction", "day", "text"),
        ]
        transaction.set_rollback(True)
    gm.campaign.refresh_from_db()
    return rows


def test_ninety_single_days_equal_one_advance_of_ninety(gm, war):
    assert outcome(gm, [1] * 90) == outcome(gm, [90])


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(1, 100), min_size=2, max_size=5))
def test_any_small_advances_equal_one_large_one(gm, war, strides):
    assert outcome(gm, strides) == outcome(gm, [sum(strides)])


def test_the_forecast_is_what_then_happens(gm, campaign, war):
    plan = forecast(campaign, campaign.factions.all())
    assert not Advance.objects.exists()
    advance(gm, months=12)
    assert campaign.today == plan.to_day
    assert all(books.balance == balance(books.faction) for books in plan.books.values())
    told = [(each.day, each.told) for each in plan.happenings if each.told]
    assert told == list(campaign.chronicle.reverse().values_list("day", "text"))
    assert {"Trained", "Unpaid", "Desertion", "Recovery"} <= {h.label for h in plan.happenings}


def test_the_next_event_is_the_end_of_training_or_else_pay_day(gm, campaign, vael):
    start = campaign.today
    UnitFactory(faction=vael, status=Unit.Status.TRAINING, ready_day=start + 12)
    assert next_event_day(campaign) == start + 12
    advance(gm, days=12)
    assert next_event_day(campaign) == start + 31


def test_a_doubled_advance_acts_once(gm, campaign, vael):
    UnitFactory(faction=vael)
    days = {"from_day": campaign.today, "to_day": campaign.today + 31}
    clock_advance(actor=gm, **days)
    with pytest.raises(Refusal, match="already changed to 1 Alturiak 1492"):
        clock_advance(actor=gm, **days)
    assert balance(vael) == 994_00


def test_the_database_allows_one_live_pay_entry_a_day(gm, vael):
    UnitFactory(faction=vael)
    again = {"actor": gm, "faction": vael, "kind": "pay", "amount": -1_00, "memo": "Pay"}
    entries = advance(gm, months=1).ledgerentry_set
    with pytest.raises(IntegrityError):
        ledger_post(**again)
    entries.update(voided=True)
    ledger_post(**again)
    assert balance(vael) == 999_00


def test_an_advance_records_what_it_changed(gm, war):
    before = list(Unit.objects.values())
    changes = advance(gm, months=6).unit_changes.all()
    assert list(Unit.objects.values()) != before
    for change in changes:
        assert Unit.objects.filter(pk=change.unit_id, **change.after).update(**change.before) == 1
    assert list(Unit.objects.values()) == before


def test_an_advance_that_fails_leaves_nothing(gm, campaign, war, monkeypatch):
    before = outcome(gm, [])
    monkeypatch.setattr(Payroll, "save", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        advance(gm, months=3)
    assert outcome(gm, []) == before


@pytest.mark.parametrize(
    ("span", "reason"),
    [({"days": 0}, "only goes forward"), ({"months": 240, "days": 1}, "20 years at most")],
)
def test_an_advance_has_limits(gm, span, reason):
    with pytest.raises(Refusal, match=reason):
        advance(gm, **span)


def test_queries_do_not_grow_with_units_or_days(gm, campaign, vael):
    UnitFactory(faction=vael, wounds=1)
    planning = queries_of(lambda: plan_until(campaign, [vael], campaign.today + 1))
    few = queries_of(lambda: advance(gm, months=1))
    UnitFactory.create_batch(30, faction=vael, wounds=1)
    assert queries_of(lambda: plan_until(campaign, [vael], campaign.today + 900)) == planning
    assert queries_of(lambda: advance(gm, months=4)) == few


def test_the_preview_warns_and_one_click_confirms_it(gm, campaign, signed_in):
    UnitFactory(faction=FactionFactory(campaign=campaign, treasury=7_00), name="1st Pikes")
    client = signed_in(gm)
    page = client.get(reverse("advance-preview", args=[campaign.pk]), {"by": "months", "count": 3})
    assert [warning.foretold for warning in page.context["warnings"]] == [
        "There is no pay for 1st Pikes. The arrears come to 6 gp.",
        "1st Pikes will desert for want of pay.",
    ]
    assert "Advance to 1 Tarsakh 1492" in page.text
    assert not Advance.objects.exists()
    plan = page.context["plan"]
    form = {"from_day": plan.from_day, "to_day": plan.to_day, "once": "token"}
    for _ in range(2):
        page = client.post(reverse("advance-confirm", args=[campaign.pk]), form, follow=True)
    assert "<h1>1 Tarsakh 1492</h1>" in page.text
    assert Advance.objects.count() == 1


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"count": "soon"}, "Enter a whole number"),
        ({"count": 0}, "greater than or equal to 1"),
        ({"count": 99_999}, "20 years at most"),
        ({"by": "ages"}, "Select a valid choice"),
    ],
)
def test_a_bad_span_is_explained(gm, signed_in, query, message):
    page = signed_in(gm).get(reverse("advance-preview", args=[gm.campaign.pk]), query)
    assert message in page.text
    assert "Advance to" not in page.text


def test_the_preview_names_every_unit_however_many(gm, campaign, signed_in):
    units = UnitFactory.create_batch(5, faction=FactionFactory(campaign=campaign))
    page = signed_in(gm).get(reverse("advance-preview", args=[campaign.pk]), {"count": 2}).text
    assert "5 units will desert" in page
    assert all(unit.name in page for unit in units)


def test_only_the_gm_moves_the_clock(campaign, player, signed_in):
    client = signed_in(player)
    days = {"from_day": campaign.today, "to_day": campaign.today + 1}
    assert client.get(reverse("advance-preview", args=[campaign.pk])).status_code == 404
    assert client.post(reverse("advance-confirm", args=[campaign.pk]), days).status_code == 404
