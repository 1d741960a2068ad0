"""Acting on many units of the roster at once."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.factories import ArmyFactory, CharacterFactory, FactionFactory, UnitFactory
from units.models import Unit

ACTIONS = ["move", "give", "heal", "reveal", "hide", "disband"]


@pytest.fixture
def send(gm, signed_in):
    client, roster = signed_in(gm), reverse("unit-list", args=[gm.campaign.pk])

    def post(action, units=(), filters=None, **data):
        url = reverse("units-bulk", args=[gm.campaign.pk], query=filters)
        data |= {"action": action, "units": [unit.pk for unit in units]}
        return client.post(url, data, follow=True, headers={"Referer": roster}).text

    return post


@pytest.mark.parametrize(
    ("action", "before", "after"),
    [
        ("heal", {"wounds": 2}, {"wounds": 0}),
        ("reveal", {}, {"revealed": True}),
        ("hide", {"revealed": True}, {"revealed": False}),
        ("disband", {}, {"status": "disbanded"}),
    ],
)
def test_each_faction_gets_one_line(send, campaign, vael, horde, action, before, after):
    units = [UnitFactory(faction=faction, **before) for faction in (vael, vael, horde, horde)]

    send(action, units[:3], reason="A truce")

    assert list(Unit.objects.filter(**after)) == units[:3]
    lines = campaign.chronicle.values_list("faction", "reason")
    assert sorted(lines) == [(vael.pk, "A truce"), (horde.pk, "A truce")]


@pytest.mark.parametrize("action", ACTIONS)
def test_units_in_battle_are_named_and_nothing_changes(send, campaign, vael, horde, action):
    units = [UnitFactory(faction=vael, name=name, in_battle=True) for name in ("Pikes", "Bows")]
    units.append(UnitFactory(faction=vael, wounds=1))
    before = list(Unit.objects.values())

    page = send(action, units, army=ArmyFactory(faction=vael).pk, faction=horde.pk)

    assert "Pikes and Bows are in a battle" in page
    assert list(Unit.objects.values()) == before
    assert not campaign.chronicle.exists()


@pytest.mark.parametrize("action", ACTIONS)
def test_more_units_take_no_more_queries(send, vael, horde, action):
    army = ArmyFactory(faction=vael)

    def queries(count):
        units = UnitFactory.create_batch(count, faction=vael, wounds=1, revealed=action == "hide")
        with CaptureQueriesContext(connection) as asked:
            send(action, units, army=army.pk, faction=horde.pk)
        return len(asked)

    assert queries(2) == queries(8)


def test_all_that_match_means_those_that_the_gm_was_shown(send, vael, horde):
    ours = UnitFactory.create_batch(2, faction=vael)
    UnitFactory(faction=horde)

    assert "changed meanwhile" in send("reveal", filters={"faction": vael.pk}, matching=1)
    assert "Revealed 2 units." in send("reveal", filters={"faction": vael.pk}, matching=2)
    assert list(Unit.objects.filter(revealed=True)) == ours


def test_healing_does_not_raise_the_broken(send, vael):
    broken = UnitFactory(faction=vael, status="broken", wounds=3)

    assert "Healed 0 units. 1 other was unhurt or not serving." in send("heal", [broken])


def test_given_units_leave_their_army_hero_and_arrears(send, campaign, vael, horde):
    army = ArmyFactory(faction=vael)
    unit = UnitFactory(faction=vael, name="Pikes", army=army, arrears=6_00, missed_pay_days=1)
    CharacterFactory(army=army, hero=True, unit=unit)
    UnitFactory(faction=horde, name="pikes")

    send("give", [unit], faction=horde.pk)

    assert horde.units.get(pk=unit.pk, posting=None, hero=None, arrears=0).name == "Pikes (2)"
    assert "Horde" not in campaign.chronicle.get(faction=vael).text


def test_a_faction_with_no_books_trains_nobody(send, campaign, vael):
    unit = UnitFactory(faction=vael, status="training", ready_day=campaign.today + 9)

    send("give", [unit], faction=FactionFactory(campaign=campaign, keeps_books=False).pk)

    assert Unit.objects.get().status == "ready"


def test_an_incomplete_order_says_what_is_missing(send, vael):
    units = [UnitFactory(faction=vael)]

    assert "Tick some units first." in send("heal")
    assert "Choose an army" in send("move", units)
    assert "Choose a faction to" in send("give", units)
    assert "not on the roster" in send("disband", [*units, UnitFactory()])


def test_ticked_units_are_printed(send, vael):
    pikes = UnitFactory(faction=vael, name="Pikes", wounds=1, gm_note="A plot")
    UnitFactory(faction=vael, name="Bows")

    page = send("cards", [pikes])

    assert "<span></span><span></span><span>×</span>" in page
    assert "Bows" not in page
    assert "A plot" not in page


def test_a_disbanded_recruit_trains_no_further(send, campaign, vael):
    unit = UnitFactory(faction=vael, status="training", ready_day=campaign.today + 9)

    send("disband", [unit])

    assert Unit.objects.get().paused_day == campaign.today
    assert unit.deeds.get().text == "Disbanded."
