import pytest
from django.urls import reverse

from rules.refusal import Refusal
from tests.factories import FIRST_OF_HAMMER, FOOTMEN, UnitFactory
from units.models import Unit
from units.recruits.overrides import unit_override, unit_refit

Status = Unit.Status
TODAY = FIRST_OF_HAMMER
SHOWN = {"name": "Pikes", "status": "ready", "strength": 3, "arrears": 0, "missed_pay_days": 0}
UNTOUCHED = (
    SHOWN
    | {f"initial-{name}": value for name, value in SHOWN.items()}
    | {"ready_day_day": 1, "ready_day_month": "Hammer", "ready_day_year": 1492}
)


@pytest.fixture
def unit(vael):
    return UnitFactory(faction=vael, name="Pikes")


@pytest.fixture
def send(gm, signed_in, unit):
    def post(route, data):
        response = signed_in(gm).post(reverse(route, args=[gm.campaign.pk, unit.pk]), data)
        unit.refresh_from_db()
        return response

    return post


def test_the_chronicle_records_an_override(send, campaign, vael):
    send("unit-edit", UNTOUCHED | {"strength": 1, "arrears": "6.50", "reason": "Plague."})

    entry = campaign.chronicle.get()
    assert (entry.faction, entry.reason) == (vael, "Plague.")
    assert entry.text == (
        "The GM changed Pikes: strength from 3 to 1; arrears from 0 gp to 6.50 gp."
    )


def test_a_stale_form_changes_only_what_the_gm_changed(send, unit):
    Unit.objects.update(arrears=6_00, missed_pay_days=1, wounds=2, in_battle=True)

    send("unit-edit", UNTOUCHED | {"name": "Iron Boars"})

    assert (unit.name, unit.arrears, unit.wounds) == ("Iron Boars", 6_00, 2)


def test_a_later_ready_date_sends_a_unit_back_to_training(send, unit):
    send("unit-edit", UNTOUCHED | {"ready_day_day": 11})

    assert (unit.status, unit.ready_day) == (Status.TRAINING, TODAY + 10)
    assert unit.payroll_day == TODAY + 10


def test_calling_a_unit_ready_ends_its_training_today(gm, vael):
    unit = UnitFactory(faction=vael, status=Status.TRAINING, ready_day=TODAY + 20)

    unit_override(actor=gm, unit=unit, status=Status.READY)

    assert (unit.status, unit.ready_day, unit.payroll_day) == (Status.READY, TODAY, TODAY)


def test_a_restored_unit_is_not_paid_for_its_time_away(gm, vael):
    unit = UnitFactory(faction=vael, status=Status.DISBANDED, ready_day=TODAY - 90)

    unit_override(actor=gm, unit=unit, status=Status.READY)

    assert unit.payroll_day == TODAY


def test_forgiven_arrears_clear_the_missed_pay_days(gm, vael):
    unit = UnitFactory(faction=vael, arrears=6_00, missed_pay_days=1)

    unit_override(actor=gm, unit=unit, arrears=0)

    assert unit.missed_pay_days == 0


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"strength": 4}, "from 0 to 3"),
        ({"strength": 0}, "at least 1"),
        ({"status": Status.TRAINING}, "later than today"),
        ({"missed_pay_days": 1}, "owed nothing"),
    ],
)
def test_a_contradiction_is_refused(gm, unit, change, reason):
    with pytest.raises(Refusal, match=reason):
        unit_override(actor=gm, unit=unit, **change)


@pytest.mark.parametrize(
    "change", [{"strength": 2}, {"status": Status.BROKEN}, {"ready_day": TODAY + 1}]
)
def test_a_unit_in_battle_is_left_to_the_battle(gm, unit, change):
    Unit.objects.update(in_battle=True)

    with pytest.raises(Refusal, match="is in a battle"):
        unit_override(actor=gm, unit=unit, **change)


def test_one_units_figures_change_without_its_design_or_the_ledger(send, unit, campaign, vael):
    send("unit-refit", FOOTMEN | {"elite": 0, "upkeep": "9"})

    assert (unit.sheet.pay, unit.design.answers) == (9_00, FOOTMEN)
    assert campaign.chronicle.get().text == "The GM changed Pikes: Upkeep from 6 gp to 9 gp."
    assert vael.ledger.count() == 1


def test_lowering_hp_does_not_finish_off_a_wounded_unit(gm, vael):
    unit = UnitFactory(faction=vael, wounds=2)

    unit_refit(actor=gm, unit=unit, answers=FOOTMEN | {"hp": 2})

    assert unit.strength == 1


def test_a_disbanded_unit_keeps_its_page(send, unit, player, signed_in):
    send("unit-disband", {})

    assert "It has left the roster." in signed_in(player).get(unit.get_absolute_url()).text


def test_the_unit_page_warns_its_player_of_desertion_and_hides_from_a_rival(
    unit, player, rival, signed_in
):
    Unit.objects.update(arrears=6_00, missed_pay_days=1)

    page = signed_in(player).get(unit.get_absolute_url()).text

    assert "It deserts if it misses the next pay day." in page
    assert unit.design.name not in page
    assert signed_in(rival).get(unit.get_absolute_url()).status_code == 404
