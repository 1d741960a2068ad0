"""A battle with neither a board nor a face-off."""

import pytest
from django.urls import reverse

from battles.models import Battle, Force
from battles.setup.entrants import Entrant
from battles.setup.services import battle_create
from tests.battles.table.conftest import RIFLES
from tests.factories import ArmyFactory, UnitFactory


@pytest.fixture
def check(gm, vael, horde):
    ours, theirs = ArmyFactory(faction=vael), ArmyFactory(faction=horde)
    for army, name in (ours, "Rebels"), (theirs, "Scouts"), (theirs, "Troopers"):
        UnitFactory(faction=army.faction, army=army, name=name, answers=RIFLES)
    entrants = [Entrant(ours, 1, {}), Entrant(theirs, 2, {})]
    battle = battle_create(actor=gm, name="Hoth", entrants=entrants, board=None)
    battle.forces.update(control=Force.Control.PLAYERS)
    return battle


def test_every_page_lists_the_units_as_cards(signed_in, gm, check):
    Battle.objects.update(table_key="wall")
    client, table = signed_in(gm), reverse("table-screen", args=["wall"])
    for address in check.get_absolute_url(), check.url("battle-replay"), table:
        page = client.get(address).text
        assert page.count('class="token-card') == 3
        assert page.count("Morale</span> 9 of 9") == 3
        assert "Move several" not in page
        assert "Never routs" not in page


def test_tapping_a_card_chooses_it_as_the_target(signed_in, player, check):
    page = signed_in(player).get(check.get_absolute_url(), {"unit": 1, "tapped": 3}).text
    assert "<b>Attack Troopers:</b> 47.8% to hit" in page


def test_the_report_has_no_morale_for_armies_without_it(signed_in, gm, check):
    page = signed_in(gm).get(check.url("battle-report")).text
    assert "<h2>Strength by " in page
    assert " morale" not in page
