"""What only a browser can show: painting, zooming, panning and gliding."""

from playwright.sync_api import expect

from battles.models import SavedMap
from tests.battles.fields import STEP_IN, duel, give, url

SQUARE = 40
WATCH_MOTION = """() => {
  const animate = Element.prototype.animate;
  window.animated = [];
  Element.prototype.animate = function (...how) {
    animated.push(this.id || this.textContent);
    return animate.apply(this, how);
  };
}"""


def test_a_map_is_painted_and_fought_on(new_screen, gm, vael, horde):
    screen = new_screen().sign_in(gm)
    board = paint(screen, gm.campaign)
    battle = duel(gm, vael, horde, board=board)
    screen.open(battle.get_absolute_url())
    zoom_and_pan(screen.page)

    still = new_screen().sign_in(gm)
    still.page.emulate_media(reduced_motion="reduce")
    still.open(battle.get_absolute_url())
    for page in (screen.page, still.page):
        page.evaluate(WATCH_MOTION)
    give(gm, battle, STEP_IN)  # The guard deals 2 to the footmen's 3 HP.
    for page in (screen.page, still.page):
        expect(page.locator("#token-2")).to_have_attribute("data-strength", "1")
    assert {"token-1", "−2"} <= set(screen.page.evaluate("animated"))
    assert still.page.evaluate("animated") == []


def drag(page, svg, start, end):
    """Drag between the middles of two squares."""
    to_screen = """(svg, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    }"""
    first, last = (
        page.locator(svg).evaluate(to_screen, [(n + 0.5) * SQUARE for n in square])
        for square in (start, end)
    )
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=2)
    page.mouse.up()


def paint(screen, campaign):
    page = screen.page
    screen.open(url("map-create", campaign) + "?landscape=blank&width=8&height=8")
    page.get_by_role("radio", name="Swamp").check()
    drag(page, "#canvas", (0, 5), (7, 5))
    drag(page, "#canvas", (0, 7), (7, 7))
    screen.press("Undo")
    page.get_by_role("radio", name="Raise").check()
    page.locator("#canvas").focus()
    for key in ("ArrowUp", "Space", "Space"):
        page.keyboard.press(key)
    screen.fill("Width", 10)
    screen.press("Resize")
    screen.check()
    screen.fill("Name", " ")
    screen.press("Save map")
    screen.sees("Name: This field is required.")
    screen.fill("Name", "The Long Mire")
    screen.press("Save map")
    screen.sees("The Long Mire is saved.")
    screen.check()

    board = SavedMap.objects.get().board
    assert board.terrain == ("open",) * 50 + ("swamp",) * 8 + ("open",) * 22
    assert {board.square(at): up for at, up in enumerate(board.heights) if up} == {(7, 6): 2}
    return board


def zoom_and_pan(page):
    def view():
        return [float(number) for number in page.get_attribute("#board", "viewBox").split()]

    expect(page.locator("#board.viewport")).to_be_visible()
    whole = view()
    page.locator("[data-zoom=in]").click()
    close = view()
    assert close[3] < whole[3]

    asked = []
    page.on("request", lambda request: "square=" in request.url and asked.append(request.url))
    page.locator("#board").press("0")
    assert view() == whole
    page.locator("#token-1").click()
    expect(page.locator("#token-1.picked")).to_be_attached()
    page.locator("#board").press("+")
    drag(page, "#board", (4, 2), (4, 5))
    assert close[1] > view()[1] == 0
    assert asked == []
