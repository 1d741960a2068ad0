"""A rule term's pop-up."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.factories import UnitFactory


def test_a_term_explains_itself_by_tap_and_by_key(new_screen, gm, vael):
    UnitFactory(faction=vael, name="Pikes")
    UnitFactory(faction=vael, name="Archers")
    screen = new_screen(PHONE).sign_in(gm)
    page = screen.page
    screen.open(f"{gm.campaign.get_absolute_url()}units/")
    page.get_by_role("searchbox").fill("pikes")
    screen.sees("1 unit:")  # So the term is one that htmx brought in.
    term, meaning = page.get_by_role("button", name="Ready"), page.get_by_role("tooltip")

    term.click()
    expect(meaning).to_contain_text("Trained and in service.")
    expect(meaning).to_be_in_viewport(ratio=1)
    screen.check()
    term.click()
    expect(meaning).to_have_count(0)

    for way_out in ("Escape", "Tab"):
        term.press("Enter")
        expect(meaning).to_be_visible()
        page.keyboard.press(way_out)
        expect(meaning).to_have_count(0)
