"""The GM's choice when a faction cannot pay everyone."""

import re

import pytest
from django.urls import reverse

from campaign.clock.planner import forecast
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post_by_hand
from campaign.models import Advance
from tests.clock import advance, queries_of
from tests.factories import ArmyFactory, FactionFactory, UnitFactory
from units.models import PayPolicy, Unit
from units.payroll.policies import Method, PayChoice, standing_choices
from units.payroll.services import arrears_pay


def hire(faction, name, pay, **fields):
    unit = UnitFactory(faction=faction, name=name, **fields)
    unit.sheet_data["pay"] = pay
    unit.save()
    return unit


@pytest.fixture
def poor(campaign):
    """It has 10 gp, and a month's pay is 6 + 4 + 10 + 5."""
    poor = FactionFactory(campaign=campaign, name="Paupers", treasury=10_00)
    hire(poor, "Pikes", 6_00)
    hire(poor, "Slings", 4_00)
    hire(poor, "Knights", 10_00)
    hire(poor, "Bows", 5_00, army=ArmyFactory(faction=poor, name="Rearguard"))
    return poor


def paid(faction):
    return set(faction.units.filter(arrears=0).values_list("name", flat=True))


def preview(client, campaign, **query):
    return client.get(reverse("advance-preview", args=[campaign.pk]), query)


def confirm(client, page):
    """Send the page's confirmation as a browser would."""
    action, form = re.search(r'action="([^"]*/confirm/)">(.*?)</form>', page.text, re.S).groups()
    data = {}
    for name, value in re.findall(r'name="([^"]+)" value="([^"]*)"', form):
        data.setdefault(name, []).append(value)
    return client.post(action, data, follow=True)


@pytest.mark.parametrize(
    ("method", "names", "left"),
    [
        (Method.OLDEST, {"Pikes", "Slings"}, 0),
        (Method.CHEAPEST, {"Slings", "Bows"}, 1_00),
        (Method.DEAREST, {"Knights"}, 0),
        (Method.DEBT, {"Pikes", "Slings", "Knights", "Bows"}, -15_00),
        (Method.ARREARS, set(), 10_00),
    ],
)
def test_each_choice_is_previewed_and_then_done(gm, poor, signed_in, method, names, left):
    client = signed_in(gm)
    page = preview(client, gm.campaign, **{f"pay-{poor.pk}-method": method})
    assert page.context["plan"].books[poor.pk].balance == left
    assert not PayPolicy.objects.exists()
    confirm(client, page)
    assert (paid(poor), balance(poor)) == (names, left)


def test_an_army_is_paid_first_and_is_remembered(gm, poor, signed_in):
    client, army = signed_in(gm), f"army-{poor.armies.get().pk}"
    confirm(client, preview(client, gm.campaign, **{f"pay-{poor.pk}-method": army}))
    assert paid(poor) == {"Bows", "Slings"}
    assert f'<option value="{army}" selected>' in preview(client, gm.campaign).text


def test_ticked_units_are_paid_first_and_stay_ticked(gm, poor, signed_in):
    client, knights = signed_in(gm), poor.units.get(name="Knights")
    query = {f"pay-{poor.pk}-method": "chosen", f"pay-{poor.pk}-units": knights.pk}
    confirm(client, preview(client, gm.campaign, **query))
    assert paid(poor) == {"Knights"}
    page = preview(client, gm.campaign)
    assert f'value="{knights.pk}" checked' in page.text
    confirm(client, page)
    assert PayPolicy.objects.count() == 1


def test_paying_the_nearest_to_deserting_keeps_everyone(gm, campaign):
    faction = FactionFactory(campaign=campaign, treasury=6_00)
    hire(
        faction, "Bones", 6_00, answers={"race": "human_skeleton"}, arrears=6_00, missed_pay_days=1
    )
    hire(faction, "Pikes", 6_00)
    hire(faction, "Bows", 6_00, arrears=6_00, missed_pay_days=1)
    advance(gm, months=1, choices=[PayChoice(faction.pk, Method.NEEDIEST)])
    assert not faction.units.exclude(status=Unit.Status.READY).exists()


def test_the_forecast_and_later_advances_keep_to_the_choice(gm, campaign, poor):
    advance(gm, days=1, choices=[PayChoice(poor.pk, Method.DEBT)])
    books = forecast(campaign, [poor]).books[poor.pk]
    assert (books.balance, books.runs_dry) == (10_00 - 12 * 25_00, campaign.start_day + 31)
    advance(gm, months=2)
    assert balance(poor) == -40_00
    assert campaign.chronicle.first().text.endswith("was 40 gp in debt.")
    advance(gm, days=1, choices=[PayChoice(poor.pk)])
    assert standing_choices([poor.pk])[poor.pk].method == Method.OLDEST


def test_arrears_are_paid_in_the_chosen_order(gm, poor):
    advance(gm, months=1, choices=[PayChoice(poor.pk, Method.CHEAPEST)])
    advance(gm, days=1, choices=[PayChoice(poor.pk, Method.DEAREST)])
    ledger_post_by_hand(actor=gm, faction=poor, amount=9_00, memo="Alms")
    arrears_pay(actor=gm, faction=poor)
    assert paid(poor) == {"Slings", "Bows", "Knights"}


def test_letting_arrears_run_names_everyone_who_will_desert(gm, poor, signed_in):
    page = preview(signed_in(gm), gm.campaign, count=2, **{f"pay-{poor.pk}-method": "arrears"})
    assert "4 units will desert" in page.text
    assert "They are Pikes, Slings, Knights and Bows." in page.text


def test_only_a_faction_that_is_short_is_asked(gm, poor, vael, signed_in):
    UnitFactory(faction=vael)
    page = preview(signed_in(gm), gm.campaign)
    assert [form.faction for form in page.context["shortfalls"]] == [poor]


def test_a_preview_that_is_out_of_date_changes_nothing(gm, poor, signed_in):
    client = signed_in(gm)
    page = preview(client, gm.campaign)
    ledger_post_by_hand(actor=gm, faction=poor, amount=-4_00, memo="Theft")
    assert "has changed since that preview" in confirm(client, page).text
    assert not Advance.objects.exists()


def test_another_factions_unit_cannot_be_chosen(gm, campaign, poor, vael, signed_in):
    client = signed_in(gm)
    data = {f"pay-{poor.pk}-method": "chosen", f"pay-{poor.pk}-units": UnitFactory(faction=vael).pk}
    assert '<option value="oldest" selected>' in preview(client, campaign, **data).text
    data |= {"from_day": campaign.today, "to_day": campaign.today + 31}
    page = client.post(reverse("advance-confirm", args=[campaign.pk]), data, follow=True)
    assert "Check the preview again" in page.text
    assert not Advance.objects.exists()


def test_queries_do_not_grow_with_units(gm, poor, signed_in):
    client = signed_in(gm)
    preview(client, gm.campaign)
    few = queries_of(lambda: preview(client, gm.campaign))
    UnitFactory.create_batch(10, faction=poor, army=ArmyFactory(faction=poor))
    assert queries_of(lambda: preview(client, gm.campaign)) == few
