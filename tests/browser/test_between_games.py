"""Three months between games, for a GM and two players on their phones."""

import pytest
from playwright.sync_api import expect

from campaign.models import Role
from tests.browser.screens import PHONE
from tests.factories import FOOTMEN, ArmyFactory, DesignFactory, FactionFactory, UnitFactory, seat
from units.recruits.services import units_recruit

HEAVY = {"race": "human", "armor": "heavy"}  # Levy 80 and upkeep 8, where footmen's are 60 and 6.
pytestmark = pytest.mark.django_db(transaction=True)


def advance_a_month(gm, *, expecting=""):
    gm.go("Overview")
    gm.press("Advance 1 month")
    if expecting:
        gm.sees(expecting)
        gm.check()
    gm.press("Advance to")
    gm.sees("Next pay day")


def test_three_months_of_requests_arrears_corrections_and_scouts(new_screen, gm, player, vael):
    campaign = gm.campaign
    DesignFactory(campaign=campaign, name="Footmen", answers=FOOTMEN, open_to_players=True)
    design = DesignFactory(campaign=campaign, name="Pikes", answers=HEAVY)
    [pikes] = units_recruit(actor=gm, faction=vael, design=design, days_left=0)
    paupers = FactionFactory(campaign=campaign, name="Paupers", colour="#2f6f45")
    band = ArmyFactory(faction=paupers, name="Ragged Band")
    UnitFactory(faction=paupers, army=band, name="Beggars")
    leaver = seat(campaign, Role.PLAYER, paupers)
    gm = new_screen().sign_in(gm)
    margrave, pauper = new_screen(PHONE).sign_in(player), new_screen(PHONE).sign_in(leaver)
    for screen in (gm, margrave, pauper):
        screen.open(campaign.get_absolute_url())

    # The first month: a request, and a missed pay day.
    margrave.press("Recruit")
    margrave.sees("860 gp")
    margrave.check()
    margrave.press("Send the request")
    margrave.sees("Waiting for the GM")
    gm.go("Overview")
    gm.check()
    gm.press("Approve")
    gm.sees("860 gp")
    advance_a_month(gm, expecting="no pay for Beggars")
    pauper.go("Overview")
    pauper.sees("owes 6 gp")
    pauper.check()
    pauper.open(f"{campaign.get_absolute_url()}dispatches/")
    pauper.sees("Beggars")
    pauper.check()
    assert "Pikes" not in pauper.page.content()

    # The second: those pikes never had heavy armour, so 20 of levy and 2 of pay come back.
    gm.go("Units")
    gm.press(pikes.name)
    gm.press("Correct a mistake")
    gm.page.locator("select[name=armor]").select_option("medium")
    gm.press("Show what changes")
    gm.sees("22 gp")
    gm.check()
    gm.press("Post the correction")
    gm.sees("Service record")
    margrave.go("Treasury")
    margrave.sees("874 gp")
    margrave.check()

    # A scout report, doctored.
    gm.go("Armies")
    gm.press("Ragged Band")
    gm.press("Scout report")
    gm.choose("Give it to", "Vael")
    gm.page.get_by_label("Troops", exact=True).first.fill("War elephants")
    gm.check()
    gm.press("Give the report")
    gm.sees("War elephants")
    advance_a_month(gm, expecting="Beggars will desert")
    margrave.go("Overview")
    margrave.press("Ragged Band")
    margrave.sees("War elephants")
    margrave.sees("old")
    margrave.check()
    assert "Beggars" not in margrave.page.content()

    # The third: a player leaves, and the chronicle keeps their name.
    pauper.open(f"{campaign.get_absolute_url()}leave/")
    pauper.press("Leave the campaign")
    expect(pauper.page).not_to_have_url(f"{pauper.origin}{campaign.get_absolute_url()}leave/")
    assert pauper.page.request.get(pauper.origin + campaign.get_absolute_url()).status == 404
    advance_a_month(gm)
    gm.sees("1 Tarsakh 1492")
    gm.go("Chronicle")
    gm.sees(f"{leaver.user} left")
    gm.check()
