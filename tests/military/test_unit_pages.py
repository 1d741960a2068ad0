"""The roster and the recruiting form."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.ledger.selectors import balance
from tests.factories import ArmyFactory, CharacterFactory, DesignFactory, UnitFactory
from units.models import Unit


@pytest.fixture
def client(gm, signed_in):
    return signed_in(gm)


@pytest.fixture
def roster(campaign):
    return reverse("unit-list", args=[campaign.pk])


@pytest.fixture
def recruit(campaign):
    return reverse("unit-recruit", args=[campaign.pk])


@pytest.fixture
def order(campaign, vael):
    pikes = DesignFactory(campaign=campaign, name="Pikes")
    return {"faction": vael.pk, "design": pikes.pk, "count": 2}


def test_the_roster_totals_a_faction_and_shows_the_retired_on_request(client, roster, vael):
    for status in ["ready", "ready", "training"]:
        UnitFactory(faction=vael, status=status)
    UnitFactory(faction=vael, status="destroyed", name="Lost Legion")

    page = client.get(roster).text

    assert "1 training, 2 ready." in page
    assert "Upkeep is 12 gp a month, and 6 gp more after training." in page
    assert "Lost Legion" not in page
    assert "Lost Legion" in client.get(roster, {"status": "retired"}).text


def test_a_player_sees_only_their_own_roster(signed_in, player, roster, vael, horde):
    UnitFactory(faction=vael, name="Our Pikes")
    UnitFactory(faction=horde, name="Their Wolves")
    client = signed_in(player)

    page = client.get(roster).text

    assert "Our Pikes" in page
    assert "Their Wolves" not in page
    assert client.get(roster, {"faction": horde.pk}).status_code == 404


@pytest.mark.parametrize("route", ["unit-list", "army-list", "army-detail", "design-list"])
def test_no_page_asks_more_as_the_force_grows(client, campaign, vael, route):
    army = ArmyFactory(faction=vael)
    url = reverse(route, args=[campaign.pk, *([army.pk] if route == "army-detail" else [])])

    def queries_after_growing():
        for host in [army, ArmyFactory(faction=vael)]:
            CharacterFactory(army=host, hero=True, unit=UnitFactory(faction=vael, army=host))
            UnitFactory(faction=vael, army=host, status="broken")
        UnitFactory(faction=vael)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
        return len(queries)

    assert queries_after_growing() == queries_after_growing()


def test_the_quote_foretells_what_recruiting_does(client, recruit, order, vael):
    army = ArmyFactory(faction=vael)

    quote = client.get(recruit, order).text
    assert not Unit.objects.exists()
    client.post(recruit, order | {"army": army.pk})

    for foretold in ["1st Pikes and 2nd Pikes", "120 gp", "880 gp", "12 gp", "1 Alturiak 1492"]:
        assert foretold in quote
    assert balance(vael) == 880_00
    assert [posting.unit.name for posting in army.postings.all()] == ["1st Pikes", "2nd Pikes"]


def test_a_form_sent_twice_recruits_once(client, recruit, order):
    for _ in range(2):
        client.post(recruit, order | {"once": "token"})

    assert Unit.objects.count() == 2


def test_a_named_veteran_can_join_for_nothing(client, recruit, order, vael):
    client.post(recruit, order | {"count": 1, "name": "Old Guard", "days_left": 0, "free": "on"})

    assert vael.units.get(name="Old Guard").status == Unit.Status.READY
    assert balance(vael) == 1000_00


def test_r10_the_waiver_is_offered_with_its_reason(client, recruit, order, campaign):
    assert 'name="waiver"' not in client.get(recruit, order).text
    order["design"] = DesignFactory(campaign=campaign, answers={"race": "ogre"}).pk

    refused = client.post(recruit, order).text
    assert "needs Int 8" in refused
    assert 'name="waiver"' in refused
    client.post(recruit, order | {"waiver": "on"})
    assert Unit.objects.count() == 2


@pytest.mark.parametrize(
    "junk", [{"count": "x"}, {"design": 10**30}, {"faction": "x"}, {"name": "Twins"}, {"army": 0}]
)
def test_junk_recruits_nobody(client, recruit, order, junk):
    assert client.get(recruit, order | junk).status_code == 200
    assert set(client.post(recruit, order | junk).context["form"].errors) == set(junk)
    assert not Unit.objects.exists()
