"""A whole war, by clicking: from a spreadsheet to a replay, and then as a player on a phone."""

import math
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from campaign.accounts.services import set_up_link_create
from tests.browser.screens import PHONE
from tests.shared_files import SHARED

PASSWORD = "seven ravens at dusk"


@pytest.fixture
def roster():
    """The rule book's roster where it is at hand, and otherwise a short one of our own."""
    books = SHARED / "rulebooks/tome/roster.csv"
    return books if books.exists() else Path(__file__).with_name("roster.csv")


def test_a_war_from_spreadsheet_to_replay(new_screen, roster):
    gm = new_screen()
    found_campaign(gm)
    import_roster(gm, roster)
    recruit_train_and_pay(gm)
    form_army(gm, "Vanguard", "Kingdom of Vael", rating=3, units="Human knights|1st Pikes")
    form_army(gm, "Raiders", "Red Fang Horde", rating=0, units="Gnoll levies")
    fight_to_a_rout(gm)
    apply_aftermath(gm)
    replay(gm)
    join_as_vael(new_screen(PHONE), invite(gm))


def create_account(screen, name, button):
    screen.fill("Your name", name)
    screen.fill("Choose a password", PASSWORD)
    screen.fill("Type it again", PASSWORD)
    screen.check()
    screen.press(button)


def found_campaign(gm):
    gm.open(set_up_link_create())
    create_account(gm, "Keeper", "Create my account")
    gm.open("/campaigns/new/")
    gm.fill("Campaign name", "The Ashen March")
    gm.check()
    gm.press("Create")
    gm.sees("1 Hammer 1492")
    gm.check()


def import_roster(gm, roster):
    gm.go("Units")
    gm.press("Import roster")
    gm.page.get_by_label("Choose an XLSX or CSV file").set_input_files(roster)
    gm.press("Preview")
    treasuries = gm.page.get_by_label("Treasury")
    expect(treasuries).to_have_count(2)
    treasuries.first.fill("2000")
    treasuries.last.fill("7654")
    gm.check()
    gm.press(re.compile(r"Import \d+ units"))
    gm.sees("Human knights")
    gm.check()


def recruit_train_and_pay(gm):
    gm.go("Units")
    gm.press("Recruit")
    gm.choose("Design", "Pikes")
    gm.sees("1st Pikes")
    gm.check()
    gm.press("Recruit")
    gm.go("Units")
    pikes = gm.page.get_by_role("row", name="1st Pikes")
    expect(pikes).to_contain_text("Training")
    # Its levy of under 100 gp trains it in one month, and it is paid when the next has ended.
    for _ in range(2):
        gm.go("Overview")
        gm.press("Advance 1 month")
        gm.check()
        gm.press("Advance to")
    gm.go("Units")
    expect(pikes).to_contain_text("Ready")
    gm.go("Treasury")
    gm.check()
    gm.page.locator("a[href*='/treasury/pay/']").first.click()
    gm.sees("1st Pikes")


def form_army(gm, name, faction, *, rating, units):
    gm.go("Armies")
    gm.press("New army")
    gm.fill("Name", name)
    gm.choose("Faction", faction)
    gm.fill("Commander", f"Captain of the {name}")
    gm.fill("Commander Rating", rating)
    gm.press("Form the army")
    gm.sees("Army Morale")
    gm.check()
    gm.go("Units")
    roster = gm.page.locator("#results")
    expect(roster).to_be_visible()
    for box in roster.get_by_role("checkbox", name=re.compile(units)).all():
        box.check()
    roster.get_by_label("Move ticked units to").select_option(label=name)
    roster.locator("#bulk").get_by_role("button", name="Move").click()


def fight_to_a_rout(gm):
    """Three gnoll levies under a rating of 0 have Army Morale 1, so one loss routs them."""
    gm.go("Battles")
    gm.press("New battle")
    gm.choose("Vanguard", "Side 1")
    gm.choose("Raiders", "Side 2")
    gm.check()
    gm.press("Deploy the armies")
    gm.sees("Morale 1 of 1")
    gm.tap(gm.page.get_by_role("button", name="Begin the battle"))
    gm.tap("#shortcut")
    gm.check()
    for _ in range(20):
        if gm.page.locator(".token.ready", has_text="Human knights").count():
            send_in_the_knights(gm)
        if not gm.page.locator("#action-1").count():
            break
        gm.tap("#action-1")
    gm.sees("The battle is over")
    expect(gm.page.locator("#log")).to_contain_text("routed")
    gm.check()


def send_in_the_knights(gm):
    def place(locator):
        box = locator.bounding_box()
        return box["x"], box["y"]

    gm.tap(gm.token("Human knights"))
    gnolls = place(gm.token("Gnoll levies"))
    squares = gm.page.locator("#pieces a[id^=square]", has=gm.page.locator(".reach:not(.partial)"))
    gm.tap(min(squares.all(), key=lambda square: math.dist(place(square), gnolls)))
    gm.check()
    gm.tap("#confirm")


def apply_aftermath(gm):
    gm.press("Go to the aftermath")
    gm.fill("Kingdom of Vael (gp)", 75)
    gm.check()
    gm.press("Apply the aftermath")
    gm.sees("is applied")
    gm.go("Units")
    expect(
        gm.page.get_by_role("row", name="Gnoll levies").filter(has_text="Broken")
    ).not_to_have_count(0)
    gm.sees("Uncontrolled")
    gm.go("Treasury")
    gm.sees("Loot from Battle of Open field")


def replay(gm):
    gm.go("Battles")
    gm.press("Replay")
    gm.sees("Step 0 of")
    gm.press("Play")
    gm.sees("Step 2 of")
    gm.press("Pause")
    gm.press("Last step")
    gm.sees("The battle is over")
    gm.press("Step back")
    expect(gm.page.locator("#panel")).not_to_contain_text("The battle is over")
    gm.choose("Jump to a turn", "Turn 1")
    expect(gm.page.locator("#log li").first).to_contain_text("Turn 1")
    position = gm.page.locator("#position").inner_text()
    gm.page.reload()
    gm.sees(position)
    gm.check()


def invite(gm):
    gm.go("Setup")
    gm.press("Players")
    gm.choose("A player's faction", "Kingdom of Vael")
    gm.press("Make an invitation")
    link = gm.page.get_by_label("Link", exact=True).input_value()
    gm.check()
    return link


def join_as_vael(player, link):
    player.page.goto(link)
    create_account(player, "Margrave", "Join")
    player.sees("Human knights")
    for name in ("Overview", "Units", "Designs", "Armies", "Battles", "Treasury", "Chronicle"):
        player.go(name)
        player.check()
        sent = player.page.content()
        for secret in ("Goblin worg riders", "Warband", "7,654"):
            assert secret not in sent, name
