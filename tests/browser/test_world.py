"""A war on the world map, by clicking: from a file to a replay, and then as a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from military.models import Regiment
from tests.browser.screens import PHONE
from tests.rules.azgaar.files.saves import map_file
from tests.worlds import regiment, small_world


def test_a_world_from_file_to_replay(new_screen, gm):
    screen = new_screen().sign_in(gm)
    screen.open(gm.campaign.get_absolute_url())
    import_world(screen)
    add_unit_type(screen)
    enemy = raise_aldmere_afresh(screen)
    half = split_and_drag(screen)
    march_into(screen, enemy)
    fight(screen)
    apply_result(screen, half, enemy)
    replay(screen, half)


def test_a_player_sees_what_is_theirs_or_revealed_and_asks_to_march(new_screen, gm, player, vael):
    world = small_world(gm, aldmark=vael)
    own = regiment(world, x=250, y=100, name="Ford Watch")
    known = regiment(world, 2, x=330, y=100, name="Red Lances", revealed=True, note="In Vael's pay")
    regiment(world, 2, x=330, y=200, name="Night Riders")
    phone = new_screen(PHONE).sign_in(player)
    page = phone.page
    phone.open(gm.campaign.get_absolute_url())
    phone.go("World")
    expect(page.locator(".counter")).to_have_count(2)
    assert "Night Riders" not in page.content()
    phone.check()

    page.get_by_role("button", name="Show the whole map").click()
    select(phone, known)
    phone.sees("Foreign")
    assert known.note not in page.content()
    expect(page.get_by_role("link", name="Ask to march")).to_have_count(0)

    select(phone, own)
    expect(page.get_by_role("button", name="Split")).to_have_count(0)
    phone.press("Ask to march")
    phone.sees("Tap waypoints")
    page.mouse.click(*on_screen(page, 150, 100))
    phone.sees("Reaches")
    phone.check()
    phone.press("Ask the GM")
    expect(page.locator(".march-asked")).to_have_count(1)
    expect(page.locator(".march-route")).to_have_count(1)  # Nobody marches until the GM agrees.
    phone.check()


def standing(state):
    return Regiment.objects.filter(state__name=state, retired=False)


def on_screen(page, x, y):
    to_screen = """(svg, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    }"""
    return page.locator("#world-map").evaluate(to_screen, [x, y])


def select(screen, chosen):
    screen.page.locator(f"#regiment-{chosen.pk}").click()
    expect(screen.page.locator(f"#regiment-{chosen.pk}[aria-current]")).to_be_attached()


def import_world(gm):
    gm.go("World")
    file = {"name": "twain.map", "mimeType": "text/plain", "buffer": map_file()}
    gm.page.get_by_label("Choose a world file").set_input_files(file)
    gm.press("Preview")
    gm.sees("3 regiments")
    gm.check()
    gm.press("Use this world")
    expect(gm.page.locator(".counter")).to_have_count(3)


def add_unit_type(gm):
    gm.press("Unit types")
    gm.press("Add a unit type")
    wardens = {"Name": "Wardens", "Icon": "W", "Rural %": 0.1, "Urban %": 0.1, "Power": 3}
    for label, value in wardens.items():
        gm.fill(label, value)
    gm.check()
    gm.press("Save")
    gm.sees("Wardens is saved")
    assert standing("Aldmere").get(naval=False).troops == {"infantry": 919, "cavalry": 156}


def raise_aldmere_afresh(gm):
    enemy = standing("Brackwold").get()
    gm.press("Raise armies")
    gm.choose("State", "Aldmere")
    gm.sees("will replace 2,")
    gm.check()
    gm.page.locator("#raise").click()
    gm.sees("Undo")
    assert any(each.troops.get("wardens") for each in standing("Aldmere"))
    assert standing("Brackwold").get(pk=enemy.pk).troops == {"infantry": 1200}
    return enemy


def split_and_drag(gm):
    page = gm.page
    whole = max(standing("Aldmere"), key=lambda each: each.total)
    before = standing("Aldmere").count()
    gm.go("World")
    select(gm, whole)
    gm.press("Split")
    expect(page.locator(".counter")).to_have_count(before + 2)
    halves = [standing("Aldmere").get(pk=whole.pk), standing("Aldmere").latest("pk")]
    assert sum(half.total for half in halves) == whole.total

    selected = page.locator(".counter[aria-current]")
    half = Regiment.objects.get(pk=selected.get_attribute("data-force").removeprefix("r"))
    page.mouse.move(*on_screen(page, half.x, half.y))
    page.mouse.down()
    page.mouse.move(*on_screen(page, 110, 79), steps=2)
    with page.expect_response(re.compile("/move/")):
        page.mouse.up()
    expect(page.locator("#map-panel[aria-busy=true]")).to_have_count(0)
    half.refresh_from_db()
    assert (half.x, half.y) == pytest.approx((110, 79), abs=1)
    return half


def march_into(gm, enemy):
    gm.page.locator("#map-panel").get_by_role("link", name="March").click()
    gm.sees("Tap waypoints")
    gm.page.locator(f"#regiment-{enemy.pk} .emblem").click(force=True)  # Well off its middle.
    gm.sees("Reaches")
    expect(gm.page.locator("[name=waypoints]")).to_have_value(f"{enemy.x:g},{enemy.y:g}")
    gm.check()
    gm.press("Order the march")
    gm.sees("arriving")
    gm.go("Overview")
    gm.press("Advance 1 month")
    gm.sees(enemy.name)
    gm.press("Advance to")
    gm.go("World")
    gm.press("Give battle")
    gm.sees("Who fights?")
    gm.check()
    gm.press("Begin the battle")


def fight(gm):
    for name in ("Open the battle", "Fight round", "Fight to the end"):
        gm.tap(gm.page.get_by_role("button", name=name).first)
    gm.sees("The battle is over")
    gm.check()


def apply_result(gm, *fighters):
    gm.press("Go to the aftermath")
    gm.check()
    gm.press("Apply the aftermath")
    gm.sees("is applied")
    after = Regiment.objects.filter(pk__in=[each.pk for each in fighters])
    assert sum(each.total for each in after) < sum(each.total for each in fighters)
    assert not any(each.in_battle for each in after)
    gm.go("World")
    expect(gm.page.locator(".battlefield")).to_have_count(1)


def replay(gm, veteran):
    gm.open(veteran.get_absolute_url())
    gm.press("Replay")
    gm.sees("Step 0 of")
    gm.press("Last step")
    gm.sees("The battle is over")
    gm.check()
