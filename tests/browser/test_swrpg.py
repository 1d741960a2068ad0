"""A Star Wars war, by clicking: from an invented talent to a replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.factories import ArmyFactory, CampaignFactory, FactionFactory
from tests.units.swrpg.forces import rifles

OURS, THEIRS = "1st Rangers", "Wardens"


@pytest.fixture
def campaign(db):
    return CampaignFactory(name="The Outer Rim", system_key="swrpg", currency="credits")


@pytest.fixture
def vael(campaign):
    return FactionFactory(campaign=campaign, name="Vael", treasury=100_000_00)


@pytest.fixture
def _armies(vael, horde):
    ArmyFactory(faction=vael, name="First Corps")
    battalion = {"size": 8, "quality": 3, "armament": 3}  # Morale 14 and Loss Threshold 27.
    rifles(horde, THEIRS, army=ArmyFactory(faction=horde, name="Garrison"), answers=battalion)


@pytest.mark.usefixtures("_armies")
def test_a_war_from_an_invented_talent_to_a_replay(new_screen, gm, player):
    keeper = new_screen().sign_in(gm)
    keeper.open(gm.campaign.get_absolute_url())
    invent_talent(keeper)
    design_unit(keeper)
    recruit_and_train(keeper)
    begin_battle(keeper)
    hit_by_counts_and_change_the_spend(keeper)
    miss_by_faces(keeper)
    attack_by_phone(new_screen(PHONE).sign_in(player), keeper.page.url)
    finish_and_apply_aftermath(keeper)
    replay(keeper)


def invent_talent(gm):
    gm.go("Designs")
    gm.press("Your own parts")
    gm.press("New talent")
    gm.sees("It adds 10% to the price.")
    gm.fill("Name", "Ion Volley")
    gm.choose("What it changes", "Losses that its hits cause")
    gm.sees("+1 Loss with a hit")
    gm.fill("Amount", 2)
    gm.sees("+2 Losses with a hit")
    gm.check()
    gm.press("Save")
    gm.sees("Ion Volley is now in the designer.")


def design_unit(gm):
    gm.go("Designs")
    gm.press("New design")
    gm.fill("Name", "Rangers")
    gm.page.get_by_role("checkbox", name="Ion Volley").check()
    gm.sees("8,910 credits")  # 300 for each of 27 Points, and the talent's 10%.
    gm.sees("49 days")
    gm.press("Save design")


def recruit_and_train(gm):
    gm.go("Units")
    gm.press("Recruit")
    gm.choose("Design", "Rangers")
    gm.choose("Faction", "Vael")
    gm.sees(OURS)
    gm.press("Recruit")
    gm.go("Units")
    rangers = gm.page.get_by_role("row", name=OURS)
    expect(rangers).to_contain_text("Training")
    for _ in range(2):
        gm.go("Overview")
        gm.press("Advance 1 month")
        gm.press("Advance to")
    gm.go("Units")
    expect(rangers).to_contain_text("Ready")
    rangers.get_by_role("checkbox").check()
    gm.page.get_by_label("Move ticked units to").select_option(label="First Corps")
    gm.page.locator("#bulk").get_by_role("button", name="Move").click()
    expect(rangers).to_contain_text("First Corps")


def begin_battle(gm):
    gm.go("Battles")
    gm.press("New battle")
    gm.choose("First Corps", "Side 1")
    gm.choose("Garrison", "Side 2")
    gm.fill("Objectives", 2)
    gm.page.get_by_label("Real dice").check()
    gm.press("Deploy the armies")
    gm.tap(button(gm, "Begin the battle"))
    for successes in (2, 0):  # Initiative.
        type_counts(gm, successes=successes)


def button(screen, name):
    return screen.page.get_by_role("button", name=name)


def type_counts(gm, **counts):
    for symbol, count in counts.items():
        gm.page.locator("#dice").get_by_label(symbol).fill(str(count))
    gm.tap(button(gm, "Use this roll"))


def aim(screen, attacker, target):
    screen.tap(screen.token(attacker))
    screen.tap(screen.token(target))
    expect(screen.page.locator("#forecast")).to_contain_text("%")


def hit_by_counts_and_change_the_spend(gm):
    aim(gm, OURS, THEIRS)
    expect(gm.page.locator("#outcome")).to_contain_text("3 Ability")
    gm.tap("#confirm")
    type_counts(gm, successes=1, advantage=2)
    gm.page.get_by_text("Spend the symbols differently").click()
    gm.fill("Boosts for the next Attack on this target", 1)
    expect(gm.page.locator("#forecast")).to_contain_text("Boost")
    gm.check()
    gm.tap("#confirm")
    log = gm.page.locator("#log")
    expect(log).to_contain_text("3 Armament + 1 net success + 2 Ion Volley = 6")
    # Two months unpaid lowered its Morale. It loses 1 for the hit, and none for advantage.
    expect(log).to_contain_text("from 12 to 11")
    gm.tap(button(gm, "End turn"))


def miss_by_faces(gm):
    aim(gm, THEIRS, OURS)
    gm.tap("#confirm")
    gm.page.get_by_text("Pick each die’s face").click()
    for die in gm.page.locator("#by-faces fieldset").all():
        die.locator("label").first.click()  # Every die's first face is blank.
    gm.check()
    gm.tap(button(gm, "Use these faces"))
    expect(gm.page.locator("#log")).to_contain_text(f"{THEIRS} missed")
    gm.tap(button(gm, "End turn"))


def attack_by_phone(player, battle):
    player.page.goto(battle)
    aim(player, OURS, THEIRS)
    player.page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    tactics, pool = (player.page.locator(part).bounding_box() for part in (".tactics", "#outcome"))
    assert tactics["y"] + tactics["height"] <= pool["y"]
    for part in ("#forecast", "#confirm"):
        expect(player.page.locator(part)).to_be_in_viewport()
    player.check()
    player.tap("#confirm")
    player.tap(button(player, "Let Muster roll this one"))
    expect(player.page.locator("#panel")).to_contain_text("Left")


def finish_and_apply_aftermath(gm):
    gm.page.reload()
    gm.press("Auto-play")
    gm.press("Play the rest of the battle")
    gm.press("Go to the aftermath")
    gm.press("Apply the aftermath")
    gm.sees("is applied")


def replay(gm):
    gm.go("Battles")
    gm.press("Replay")
    gm.sees("Step 0 of")
    gm.press("Last step")
    gm.sees("The battle is over")
    gm.choose("Jump to a round", "Round 2")
    expect(gm.page.locator("#log")).to_contain_text("2 Ion Volley")
    gm.check()
