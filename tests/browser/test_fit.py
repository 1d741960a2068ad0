"""The battle's pages use the room that a screen or a sheet of paper has."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.battles.fields import duel
from tests.browser.screens import PHONE
from tests.factories import CampaignFactory

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def campaign(db, request):
    return CampaignFactory(system_key=getattr(request, "param", "tome"))


def test_a_square_board_fills_its_card_and_a_tool_opens_in_sight(new_screen, gm, vael, horde):
    screen = new_screen().sign_in(gm)
    screen.open(duel(gm, vael, horde).get_absolute_url())
    page = screen.page
    ground, card = (page.locator(each).bounding_box() for each in (".ground", ".board-card"))
    assert ground["width"] > 0.9 * card["width"]
    assert ground["height"] > 0.9 * card["height"]

    page.set_viewport_size(PHONE)
    screen.press("GM tools")
    screen.press("Change a unit")
    expect(page.locator("#tool h2")).to_be_in_viewport()


@pytest.mark.parametrize("campaign", ["battletech"], indirect=True)
def test_the_tables_print_on_one_side(new_screen, gm):
    screen = new_screen().sign_in(gm)
    screen.open(reverse("reference-tables", args=[gm.campaign.pk]))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", screen.page.pdf(format=paper))) == 1
