"""The roster, by keyboard."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.factories import UnitFactory

CANCEL_AS_SOON_AS_DRAWN = """results => new MutationObserver((_, watcher) => {
    const cancel = results.querySelector("[data-cancel]");
    if (!cancel) return;
    watcher.disconnect();
    cancel.click();
    results.dataset.cancelled = "";
}).observe(results, {childList: true, subtree: true})"""


def test_the_gm_searches_edits_and_heals(new_screen, gm, vael):
    for name in ["1st Pikes", "2nd Pikes", "Archers"]:
        UnitFactory(faction=vael, name=name)
    screen = new_screen().sign_in(gm)
    page = screen.page
    screen.open(f"{gm.campaign.get_absolute_url()}units/")

    page.get_by_role("searchbox").fill("pikes")
    screen.sees("2 units:")
    page.get_by_label("Select this page").check()
    page.get_by_role("link", name="Rename 1st Pikes").focus()
    for key in ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    strength = page.get_by_role("spinbutton", name="Strength")
    expect(strength).to_be_focused()
    strength.fill("9")
    strength.press("Enter")
    expect(page.get_by_role("row", name="2nd Pikes")).to_contain_text("must be from 0 to 3")
    screen.check()
    strength.fill("1")
    strength.press("Enter")
    screen.sees("Strength is 4 of 6.")
    expect(page.get_by_role("link", name="1/3")).to_be_focused()
    page.keyboard.press("Enter")
    strength.press("Escape")
    expect(strength).to_have_count(0)

    screen.sees("2 ticked")
    screen.press("Heal")
    screen.sees("Healed 1 unit.")
    screen.sees("Strength is 6 of 6.")
    page.set_viewport_size(PHONE)
    screen.check()


def test_a_button_works_from_the_moment_that_it_is_drawn(new_screen, gm, vael):
    UnitFactory(faction=vael, name="Archers")
    screen = new_screen().sign_in(gm)
    page = screen.page
    screen.open(f"{gm.campaign.get_absolute_url()}units/")
    page.locator("#results").evaluate(CANCEL_AS_SOON_AS_DRAWN)

    screen.press("Rename Archers")

    expect(page.locator("#results[data-cancelled]")).to_be_attached()
    expect(page.get_by_role("button", name="Cancel")).to_have_count(0)
