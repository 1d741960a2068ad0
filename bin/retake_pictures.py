"""Retakes the manual's pictures, from the sample campaigns."""

import tempfile
from pathlib import Path

from launch import find_chromium
from playwright.sync_api import Browser, Page, sync_playwright
from sample_site import ROOT, THIS_CHECKOUT, SampleSite, serving

IMAGES = ROOT / "docs" / "images"
LAPTOP = {"width": 1366, "height": 820}
PHONE = {"width": 375, "height": 740}
# Each picture is named for its file, and shows one page.
GM_PICTURES = {
    "overview": "/campaigns/1/",
    "roster": "/campaigns/1/units/",
    "world": "/campaigns/1/world/",
    "battle": "/campaigns/1/battles/2/",
    "swrpg": "/campaigns/2/battles/2/",
    "battletech": "/campaigns/3/battles/2/",
}
PLAYER_PICTURES = {"phone": "/campaigns/1/battles/2/"}


def signed_in(browser: Browser, link: str, size: dict[str, int]) -> Page:
    page = browser.new_page(viewport=size)
    page.goto(link)
    page.get_by_role("main").get_by_role("button").click()
    page.wait_for_url(lambda address: address != link)
    return page


def take(page: Page, site: SampleSite, pictures: dict[str, str]) -> None:
    for name, path in pictures.items():
        assert page.goto(site.origin + path).ok, path
        if "/battles/" in path:  # A board says more with an order under way.
            page.get_by_role("link", name="Suggest an order").click()
            page.get_by_text("Tap a unit to give it an order").wait_for(state="hidden")
            page.wait_for_function("() => !document.querySelector('.htmx-request')")
        page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")
        print(f"docs/images/{name}.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory(prefix="muster-pictures-") as folder,
        serving(THIS_CHECKOUT, Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        take(signed_in(browser, site.sign_in_links["Sample GM"], LAPTOP), site, GM_PICTURES)
        player = signed_in(browser, site.sign_in_links["Sample Margrave"], PHONE)
        take(player, site, PLAYER_PICTURES)
