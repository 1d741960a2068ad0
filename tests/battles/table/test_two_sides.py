import pytest
from django.urls import reverse

from tests.battles.fields import url
from tests.battles.table.conftest import RIFLES
from tests.factories import DesignFactory


def test_set_up_offers_only_the_sides_that_the_rules_allow(gm, signed_in, skirmish):
    DesignFactory(campaign=gm.campaign, answers=RIFLES)
    page = signed_in(gm).get(url("battle-create", gm.campaign)).text
    assert "Side 2" in page
    assert "Side 3" not in page


def test_the_panel_names_the_only_unit_that_can_act(gm, signed_in, skirmish):
    page = signed_in(gm).get(skirmish.get_absolute_url()).text
    assert "Give Rebels an order" in page
    assert "Tap a unit" not in page


@pytest.mark.parametrize(("page", "said"), [("battle-list", "Round 1."), ("overview", ", round 1")])
def test_a_battle_is_listed_by_its_round(signed_in, gm, skirmish, page, said):
    assert said in signed_in(gm).get(reverse(page, args=[gm.campaign.pk])).text
