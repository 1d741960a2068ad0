import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models import Force
from rules.engine.rulings import EndBattle
from tests.battles.fields import duel, give, url
from tests.factories import FactionFactory


@pytest.fixture
def read(signed_in):
    return lambda viewer, route, **query: (
        signed_in(viewer).get(url(route, viewer.campaign), query).text
    )


@pytest.mark.parametrize("route", ["battle-list", "overview"])
@pytest.mark.parametrize(
    ("control", "whose"), [(Force.Control.PLAYERS, "player"), (Force.Control.GM, "gm")]
)
def test_it_says_whose_turn_it_is(gm, player, rival, battle, read, route, control, whose):
    battle.forces.update(control=control)
    pages = {"gm": read(gm, route), "player": read(player, route), "rival": read(rival, route)}

    assert [who for who, page in pages.items() if "Your turn" in page] == [whose]
    assert "Waiting for Host of Vael, run by you." in pages[whose]
    assert f"run by {control.label[0].lower()}{control.label[1:]}." in pages["rival"]


def test_practice_is_kept_apart_and_has_no_aftermath(gm, vael, horde, read, signed_in):
    battle = duel(gm, vael, horde, practice=True)
    give(gm, battle, EndBattle())

    assert "Harrow Ford" not in read(gm, "battle-list") + read(gm, "overview")
    page = read(gm, "battle-list", practice=1)
    assert ">Over<" in page
    assert battle.url("battle-discard") in page
    assert battle.url("battle-aftermath") not in page
    assert signed_in(gm).get(battle.url("battle-aftermath")).status_code == 302


def test_more_battles_take_no_more_queries(gm, battle, signed_in):
    client = signed_in(gm)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            client.get(url("battle-list", gm.campaign))
        return len(captured)

    few = queries()
    for _ in range(3):
        duel(gm, *FactionFactory.create_batch(2, campaign=gm.campaign))
    assert queries() == few
