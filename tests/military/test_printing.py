import pytest
from django.urls import reverse

from tests.factories import ArmyFactory, CharacterFactory, DesignFactory, UnitFactory


@pytest.fixture
def order(signed_in, player, vael):
    url = reverse("faction-order-of-battle", args=[vael.campaign_id, vael.pk])
    return lambda: signed_in(player).get(url).text


def test_an_order_of_battle_lists_those_who_serve(order, vael):
    army = ArmyFactory(faction=vael, name="Host")
    CharacterFactory(army=army, name="Maud", commands=True)
    UnitFactory(faction=vael, army=army, name="Pikes", wounds=1)
    UnitFactory(faction=vael, name="Bows")
    UnitFactory(faction=vael, army=army, name="Ghosts", status="destroyed")

    page = order()

    places = [page.index(text) for text in ["Host", "Maud", "Pikes", "2/3", "In no army", "Bows"]]
    assert places == sorted(places)
    assert "Ghosts" not in page


def test_a_force_too_long_for_a_page_is_grouped(order, vael):
    UnitFactory.create_batch(130, faction=vael, design=DesignFactory(campaign=vael.campaign))

    page = order()

    assert "and 129 like it" in page
    assert "390/390" in page


def test_a_player_prints_no_foreign_card(signed_in, player, horde):
    wolves = UnitFactory(faction=horde, revealed=True)
    url = reverse("unit-cards", args=[horde.campaign_id])

    assert signed_in(player).get(url, {"units": wolves.pk}).status_code == 404
