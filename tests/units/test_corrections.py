import pytest
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign.clock.services import clock_advance
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_reverse
from campaign.models import LedgerEntry
from military.fates.services import Fate, unit_settle
from rules.refusal import Refusal
from tests.factories import FIRST_OF_HAMMER, FOOTMEN, DesignFactory, FactionFactory
from units.corrections.plan import Correction
from units.corrections.services import correction_post
from units.engagements.services import units_engage, units_return
from units.models import Unit
from units.payroll.services import arrears_pay
from units.records.record import service_record
from units.recruits.overrides import unit_override, unit_refit
from units.recruits.services import units_recruit

Status = Unit.Status


def figures(levy, months, upkeep):
    return FOOTMEN | {"levy": levy * 100, "months": months, "upkeep": upkeep * 100}


DEAR, CHEAP = figures(100, 2, 10), figures(60, 1, 6)


@pytest.fixture
def raise_one(gm, vael):
    def recruit(answers=DEAR, faction=vael, **terms):
        design = DesignFactory(campaign=gm.campaign, answers=answers)
        return units_recruit(actor=gm, faction=faction, design=design, names=["Pikes"], **terms)[0]

    return recruit


def pass_months(gm, months):
    today = gm.campaign.today
    clock_advance(actor=gm, from_day=today, to_day=gm.campaign.calendar.add_months(today, months))
    gm.campaign.refresh_from_db()


def correct(gm, subject, answers, **options):
    correction_post(actor=gm, subject=subject, answers=answers, **options)
    subject.refresh_from_db()


def test_it_posts_the_levy_and_wages_that_would_have_begun_earlier(gm, vael, raise_one):
    unit = raise_one()
    pass_months(gm, 4)
    assert balance(vael) == (1000 - 100 - 2 * 10) * 100

    correct(gm, unit, CHEAP, reason="A slip.")

    assert balance(vael) == (1000 - 60 - 3 * 6) * 100
    assert unit.ready_day == gm.campaign.calendar.add_months(FIRST_OF_HAMMER, 1)
    assert [entry.memo for entry in vael.ledger.filter(kind=LedgerEntry.Kind.CORRECTION)] == [
        "1 levy corrected from 100 gp to 60 gp, for Pikes",
        "3 wages corrected from 20 gp to 18 gp, for Pikes",
    ]
    entry = gm.campaign.chronicle.first()
    assert entry.text == "The GM corrected the record of Pikes. Vael was refunded 42 gp."
    assert (entry.author, entry.reason) == (gm.user, "A slip.")


costs = st.builds(figures, st.integers(0, 90), st.integers(1, 5), st.integers(0, 9))


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(first=costs, steps=st.lists(st.tuples(st.integers(1, 3), costs), min_size=1, max_size=3))
def test_a_corrected_unit_has_cost_what_its_twin_has(gm, raise_one, first, steps):
    truth = steps[-1][1]
    wrong, right = FactionFactory.create_batch(2, campaign=gm.campaign, treasury=900_00)
    unit, twin = raise_one(first, wrong), raise_one(truth, right)

    for months, answers in steps:
        pass_months(gm, months)
        unit.refresh_from_db()
        if answers != unit.answers:
            correct(gm, unit, answers)

    twin.refresh_from_db()
    assert balance(wrong) == balance(right)
    assert (unit.status, unit.ready_day) == (twin.status, twin.ready_day)
    Unit.objects.update(status=Status.DISBANDED)


@pytest.mark.parametrize("other", [CHEAP, figures(300, 9, 25), figures(0, 1, 0)])
def test_correcting_back_restores_everything(gm, raise_one, other):
    poor = FactionFactory(campaign=gm.campaign, treasury=115_00)
    unit = raise_one(faction=poor)
    pass_months(gm, 4)
    before = balance(poor), Unit.objects.values().get()
    assert before[1]["arrears"] == 10_00

    correct(gm, unit, other)
    correct(gm, unit, DEAR)

    assert (balance(poor), Unit.objects.values().get()) == before


def test_an_unpaid_wage_changes_the_arrears_and_not_the_treasury(gm, raise_one):
    poor = FactionFactory(campaign=gm.campaign, treasury=100_00)
    unit = raise_one(faction=poor)
    pass_months(gm, 3)

    correct(gm, unit, figures(100, 2, 7))
    assert (balance(poor), unit.arrears, unit.missed_pay_days) == (0, 7_00, 1)

    poor.ledger.create(day=gm.campaign.today, kind="manual", amount=7_00, memo="Gift")
    arrears_pay(actor=gm, faction=poor)
    correct(gm, unit, figures(100, 2, 4))
    assert (balance(poor), unit.arrears) == (3_00, 0)


def test_the_same_correction_is_not_posted_twice(gm, raise_one):
    unit = raise_one()
    correct(gm, unit, CHEAP)

    with pytest.raises(Refusal, match="already has these figures"):
        correct(gm, unit, CHEAP)


def test_a_free_unit_gets_no_levy_back_and_stays_trained(gm, vael, raise_one):
    unit = raise_one(charge_levy=False, days_left=0)
    pass_months(gm, 2)

    correct(gm, unit, figures(60, 5, 6))

    assert (balance(vael), unit.status) == (988_00, Status.READY)


def test_a_reversed_levy_is_not_refunded_again(gm, vael, raise_one):
    unit = raise_one()
    ledger_reverse(actor=gm, entry=vael.ledger.get(kind="levy"))

    correct(gm, unit, CHEAP)

    assert balance(vael) == 1000_00


def test_it_reaches_back_only_to_a_refit(gm, vael, raise_one):
    unit = raise_one(CHEAP)
    pass_months(gm, 2)
    unit_refit(actor=gm, unit=unit, answers=DEAR)
    pass_months(gm, 1)

    correct(gm, unit, figures(90, 2, 9))

    assert balance(vael) == (1000 - 60 - 6 - 9) * 100


def test_each_master_settles_its_own_part_and_hears_of_no_other(
    gm, vael, horde, player, rival, raise_one
):
    unit = raise_one()
    pass_months(gm, 3)
    unit_override(actor=gm, unit=unit, status=Status.BROKEN)
    unit_settle(actor=gm, unit=unit, fate=Fate.CAPTURED, faction=horde)
    unit_override(actor=gm, unit=unit, name="Thralls")
    unit_settle(actor=gm, unit=unit, fate=Fate.REFORM)
    pass_months(gm, 2)

    correct(gm, unit, figures(64, 2, 7))

    assert (balance(vael), balance(horde)) == ((1000 - 64 - 7) * 100, (500 - 32 - 7) * 100)
    told = [*vael.ledger.all(), *gm.campaign.chronicle.filter(faction=vael)]
    assert not any("Thralls" in str(each) for each in told)
    record = " ".join(line.text for line in service_record(rival, unit))
    assert "Re-forming levy" in record
    assert "Vael" not in record
    assert "Levy paid" not in record
    assert record.count("Paid 10 gp") == 1


def test_a_design_takes_its_units_but_not_those_with_other_figures(gm, vael):
    design = DesignFactory(campaign=gm.campaign, answers=DEAR)
    *_, odd = units_recruit(actor=gm, faction=vael, design=design, count=3)
    correct(gm, odd, figures(80, 2, 10))

    correct(gm, design, CHEAP)
    assert (balance(vael), design.answers) == (800_00, CHEAP)

    correct(gm, design, CHEAP, all_units=True)
    assert balance(vael) == 820_00


def test_a_unit_in_battle_goes_back_to_training_after_it(gm, raise_one):
    unit = raise_one(CHEAP)
    pass_months(gm, 1)
    units_engage(actor=gm, units=[unit])

    correct(gm, unit, DEAR)
    assert unit.in_battle

    units_return(actor=gm, homecomings={unit: (Status.READY, 0)})
    unit.refresh_from_db()
    assert unit.status == Status.TRAINING


def test_the_page_previews_then_posts_what_it_showed(gm, vael, signed_in, raise_one):
    unit, client = raise_one(), signed_in(gm)
    url = reverse("design-correct", args=[gm.campaign.pk, unit.design_id])
    typed = FOOTMEN | {"elite": 0}

    preview = client.post(url, typed)
    assert "+40 gp" in preview.text
    assert balance(vael) == 900_00

    pass_months(gm, 3)
    stale = client.post(url, typed | {"seal": preview.context["correction"].seal})
    assert "The campaign has changed since you looked." in stale.text

    client.post(url, typed | {"seal": stale.context["correction"].seal})
    assert balance(vael) == (1000 - 60 - 2 * 6) * 100


def test_more_units_take_no_more_queries(gm, vael, django_assert_max_num_queries):
    design = DesignFactory(campaign=gm.campaign, answers=DEAR)
    units_recruit(actor=gm, faction=vael, design=design, count=30)
    pass_months(gm, 3)

    with django_assert_max_num_queries(10):
        assert len(Correction(gm.campaign, design, CHEAP).rows) == 30
