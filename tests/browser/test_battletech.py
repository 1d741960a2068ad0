"""BattleTech solo play, by clicking: a mission on screen, and a turn with miniatures."""

import pytest
from playwright.sync_api import expect

from battles.models import Battle
from tests.browser.screens import PHONE
from tests.factories import CampaignFactory
from units.models import Unit

MOST_ORDERS = 30  # Before the first shot. One sheet leaves little ground to cross.


@pytest.fixture
def campaign(db, monkeypatch):
    monkeypatch.setattr("battles.missions.forms.new_secret", lambda: "the mission's dice")
    return CampaignFactory(name="The Periphery", system_key="battletech", currency="C-bills")


def test_a_mission_from_nothing_to_a_repaired_mech(new_screen, gm):
    solo = new_screen().sign_in(gm)
    solo.open(gm.campaign.get_absolute_url())
    solo.press("Plan a mission")
    plan_a_skirmish(solo)
    start(solo)
    solo.tap(button(solo, "Begin the battle"))
    move_by_hex_and_facing(solo)
    close_in(solo)
    fire_chosen_weapons(solo)
    finish_and_apply_aftermath(solo)
    repair(solo)


def test_a_turn_with_miniatures_on_a_phone(new_screen, gm):
    solo = new_screen(PHONE).sign_in(gm)
    solo.open(gm.campaign.get_absolute_url())
    solo.press("Plan a mission")
    pick(solo, "scenario", "pitched_battle")
    with solo.page.expect_response("**/missions/plan/"):
        solo.choose("Played", "With miniatures")
    start(solo)
    solo.tap(button(solo, "Roll turn 1"))
    expect(solo.page.locator("#panel .brief")).to_have_count(4)
    solo.check()
    solo.tap(button(solo, "Note the moves"))
    solo.fill("Woods points", 1)
    expect(solo.page.locator("#outcome")).to_contain_text("woods", ignore_case=True)
    solo.check()
    for label in ("Declare fire", "No more fire", "End the turn"):
        solo.tap(button(solo, label))
    expect(solo.page.locator("#log")).to_contain_text("1 woods")
    expect(button(solo, "Roll turn 2")).to_be_visible()


def button(screen, name):
    return screen.page.get_by_role("button", name=name)


def pick(screen, step, choice):
    screen.page.locator(f"#pick-{step}").select_option(choice)
    expect(screen.page.locator(f"#step-{step}")).to_contain_text("By hand")


def plan_a_skirmish(gm):
    pick(gm, "scenario", "pitched_battle")
    pick(gm, "alpha-weight", "light")
    gm.page.locator("#reroll-alpha-1-skill").click()
    gm.sees("roll 2")
    gm.page.get_by_text("The ground: map").click()
    gm.fill("Sheets to hand", 1)
    gm.page.keyboard.press("Tab")
    expect(gm.page.locator("#step-sheet-b")).to_have_count(0)
    gm.check()


def start(gm):
    gm.press("Start the mission")
    expect(gm.page.locator("#panel")).to_be_visible()
    Battle.objects.update(seed="the battle's dice")


def move_by_hex_and_facing(gm):
    gm.tap("#token-1")
    gm.tap(f"#square-{hex_ahead()}")
    gm.tap("#arrow-1")
    expect(gm.page.locator("#forecast")).to_contain_text("facing north-east")
    gm.check()
    gm.tap("#confirm")
    expect(gm.page.locator("#token-1")).not_to_contain_class("ready")


def hex_ahead():
    """Of the first 'Mech, which starts facing north."""
    battle = Battle.objects.get()
    scene = battle.rules.scene(battle.state())
    column, row = scene.tokens[0].square
    return scene.board.name_of((column, row - 1))


def close_in(gm):
    """Take the bot's advice, up to its first shot."""
    for _ in range(MOST_ORDERS):
        gm.tap("#suggest")
        if gm.page.locator(".salvo .fired").count():
            return
        gm.tap("#confirm")
    pytest.fail("Nobody came into range.")


def fire_chosen_weapons(gm):
    shooter, target = (
        gm.page.locator(f".token.{mark}").get_attribute("id") for mark in ("picked", "targeted")
    )
    gm.page.reload()
    gm.tap(f"#{shooter}")
    gm.tap(f"#{target}")
    gm.page.set_viewport_size(PHONE)
    firing = gm.page.locator(".salvo .fired")
    suggested = firing.count()
    weapon = gm.page.locator("#" + firing.get_by_role("checkbox").first.get_attribute("id"))
    weapon.uncheck()
    expect(firing).to_have_count(suggested - 1)
    weapon.check()
    expect(firing).to_have_count(suggested)
    expect(gm.page.get_by_role("group", name="Fire", exact=True)).to_be_hidden()
    assert gm.page.locator("#panel").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    gm.check()
    gm.tap("#confirm")
    expect(gm.page.locator(f"#{shooter}")).not_to_contain_class("ready")


def finish_and_apply_aftermath(gm):
    gm.press("Auto-play")
    gm.press("Play the rest of the battle")
    gm.press("Go to the aftermath")
    gm.press("Apply the aftermath")
    gm.sees("is applied")


def repair(gm):
    damaged = Unit.objects.filter(status=Unit.Status.READY, wounds__gt=0).earliest("wounds", "pk")
    gm.open(damaged.get_absolute_url())
    gm.check()
    gm.press("Begin repairs")
    gm.sees("Under repair")
    gm.go("Overview")
    gm.press("To next event")
    gm.press("Advance to")
    gm.sees("Undo advance")
    damaged.refresh_from_db()
    assert (damaged.wounds, damaged.condition, damaged.repair_day) == (0, {}, None)
