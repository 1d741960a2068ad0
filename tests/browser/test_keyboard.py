"""Battles in every system, fought with Tab, the arrows, Enter, Space and Escape alone."""

from random import Random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from battles.missions.services import mission_roll
from battles.models import Force
from battles.play.services import Stretch, battle_autoplay
from battles.setup.services import battle_create
from rules.azgaar import battle as azgaar
from tests.battles.fields import GUARD, deployed, entrant, give, plain, tokens
from tests.battles.table.conftest import RIFLES, skirmish  # noqa: F401
from tests.battles.test_face_off import stored
from tests.factories import FOOTMEN, CampaignFactory

pytestmark = pytest.mark.django_db(transaction=True)

ARROWS = {"←": "ArrowLeft", "↑": "ArrowUp", "→": "ArrowRight", "↓": "ArrowDown"}
MOST_PRESSES = 15  # To reach any one thing.
LONGEST_PAGE = 60  # In stops for Tab.
FOCUSED_LABEL = "document.activeElement.closest('a, button')?.textContent ?? ''"
FOCUS_SHOWS = """() => {
    const focused = document.activeElement;
    const { top, bottom } = focused.getBoundingClientRect();
    const { outlineStyle, boxShadow } = getComputedStyle(focused);
    const ringed = outlineStyle !== "none" || boxShadow !== "none";
    return focused.matches("#battle :focus-visible") && ringed && bottom > 0 && top < innerHeight;
}"""


class Keyboard:
    """A screen with no mouse. After every key, the focus must be in the battle and in sight."""

    def __init__(self, screen, address):
        self.screen, self.page = screen, screen.page
        self.page.emulate_media(reduced_motion="reduce")
        screen.open(address)

    def skip_to_the_battle(self):
        self.page.keyboard.press("Tab")
        self.press("Enter")
        return self

    def leave_by(self, text):
        """Tab to a link or a button that leads to another page, and press it."""
        for _ in range(LONGEST_PAGE):
            if text in self.page.evaluate(FOCUSED_LABEL):
                break
            self.page.keyboard.press("Tab")
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    @property
    def focus(self):
        return self.page.locator(":focus")

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(ARROWS.get(key, key))
            assert self.page.evaluate(FOCUS_SHOWS), key

    def send(self, keys):
        """Press keys, the last of which the server answers."""
        *before, last = keys.split()
        self.press(" ".join(before))
        self.page.locator("#panel").evaluate("panel => (panel.dataset.stale = '')")
        self.page.keyboard.press(ARROWS.get(last, last))
        expect(self.page.locator("#panel:not([data-stale])")).to_be_attached()
        assert self.page.evaluate(FOCUS_SHOWS), keys

    def is_on(self, text):
        expect(self.focus).to_contain_text(text)

    def seek(self, key, text):
        for _ in range(MOST_PRESSES):
            self.press(key)
            if text in self.focus.text_content():
                return
        pytest.fail(f"{key} does not lead to {text}.")

    def steer_to(self, place):
        goal = self.page.locator(place)
        for _ in range(MOST_PRESSES):
            here, there = self.focus.bounding_box(), goal.bounding_box()
            if here == there:
                return
            right, down = there["x"] - here["x"], there["y"] - here["y"]
            self.press("←→"[right > 0] if abs(right) > abs(down) else "↑↓"[down > 0])
        pytest.fail(f"The arrows do not lead to {place}.")


@pytest.fixture
def campaign(db, request):
    return CampaignFactory(system_key=getattr(request, "param", "tome"))


@pytest.fixture
def seated(new_screen):
    def seat(viewer, battle):
        screen = new_screen().sign_in(viewer)
        return Keyboard(screen, battle.get_absolute_url()).skip_to_the_battle()

    return seat


def playing(system):
    return pytest.mark.parametrize("campaign", [system], indirect=True)


def test_from_set_up_to_aftermath(new_screen, gm, vael, horde):
    entrant(vael, 1, ("Guard", GUARD, None))
    entrant(horde, 2, ("Footmen", FOOTMEN, None))
    referee = Keyboard(new_screen().sign_in(gm), reverse("battle-create", args=[gm.campaign.pk]))
    referee.leave_by("Deploy the armies")
    referee.skip_to_the_battle()
    referee.seek("Shift+Tab", "Auto-play")
    referee.press("Enter")
    referee.seek("↓", "Play the rest of the battle")
    referee.send("Enter")
    referee.is_on("Go to the aftermath")
    referee.leave_by("Go to the aftermath")
    referee.leave_by("Apply the aftermath")
    referee.screen.sees("is applied")


def test_a_tome_battle_from_deployment_to_its_end(seated, gm, player, vael, horde):
    ours = entrant(vael, 1, ("Guard", GUARD, (0, 1)))
    battle = deployed(gm, ours, entrant(horde, 2, ("Footmen", FOOTMEN, (2, 0))), board=plain(20))
    battle.forces.filter(faction=vael).update(control=Force.Control.PLAYERS)
    referee, lord = seated(gm, battle), seated(player, battle)
    expect(referee.page.locator("p.keys")).to_be_in_viewport(ratio=1)

    referee.is_on("Guard")
    referee.send("Enter")
    expect(referee.page.locator(".reach.wide")).to_be_attached()  # Too many squares for links.
    referee.send("↑ Enter")
    referee.is_on("Confirm place")
    referee.send("Enter")
    assert tokens(battle)["Guard"].square == (0, 0)
    referee.seek("Shift+Tab", "Begin the battle")
    referee.send("Enter")

    # The player waits on the panel, and the turn brings the focus to their unit.
    lord.is_on("Guard")
    expect(lord.focus).to_contain_class("ready")
    lord.send("Space")
    lord.send("↓ Enter")
    lord.screen.sees("Move to A2")
    lord.send("Escape")
    lord.is_on("Guard")
    lord.send("→ Enter")
    lord.screen.check()

    # Someone else's order leaves the focus where it is, even on what has no id.
    referee.seek("Tab", "Whole log")
    lord.send("Enter")
    expect(referee.screen.token("Guard")).not_to_contain_class("ready")
    referee.is_on("Whole log")

    lord.is_on("End Host of Vael's turn")
    lord.send("Enter")
    expect(referee.screen.token("Footmen")).to_contain_class("ready")
    referee.seek("Shift+Tab", "End Host of Horde's turn")
    referee.send("Enter")
    referee.is_on("Go to the aftermath")
    lord.screen.sees("The battle is over")
    lord.press("Shift+Tab")
    lord.page.get_by_role("heading", level=1).click()
    expect(lord.page.locator("p.keys")).to_be_hidden()


@playing("swrpg")
def test_a_star_wars_attack_with_real_dice(seated, gm, player, skirmish):  # noqa: F811
    rebel, referee = seated(player, skirmish), seated(gm, skirmish)
    rebel.send("Enter")
    rebel.steer_to("#token-2")
    rebel.send("Enter")
    rebel.is_on("Confirm attack")
    rebel.send("Enter")
    rebel.send("Escape")  # Thinks better of it, and then does it after all.
    for keys in ("Enter", "→ → Enter", "Enter", "↑ Enter"):  # The last types one success.
        rebel.send(keys)
    rebel.screen.sees("Rebels hit Troopers")

    # A ruling's form takes the focus, and gives it back.
    referee.screen.sees("Rebels hit Troopers")
    referee.seek("Shift+Tab", "GM tools")
    referee.press("Enter ↓")
    referee.page.keyboard.press("Enter")
    expect(referee.page.locator("#tool :focus")).to_be_visible()
    referee.press("Escape")
    expect(referee.page.locator("#tool")).to_be_empty()


@playing("swrpg")
def test_the_arrows_move_among_cards_where_there_is_no_map(seated, gm, vael, horde):
    entrants = [
        entrant(vael, 1, ("Rebels", RIFLES, None), ("Scouts", RIFLES, None)),
        entrant(horde, 2, ("Troopers", RIFLES, None), ("Guards", RIFLES, None)),
    ]
    battle = battle_create(actor=gm, name="Hoth", entrants=entrants, board=None, seed="hoth")
    referee = seated(gm, battle)
    referee.is_on("Rebels")
    referee.send("→ Enter")
    referee.is_on("Confirm attack")
    referee.send("→ Enter")
    expect(referee.page.locator("#forecast")).to_contain_text("Guards")
    referee.send("Enter")
    expect(referee.page.locator("#log")).to_contain_text("Scouts")


@playing("battletech")
def test_a_mech_moves_turns_and_fires(seated, gm, monkeypatch):
    monkeypatch.setattr("battles.missions.services.new_secret", lambda: "fixed")
    battle = mission_roll(actor=gm)
    give(gm, battle, battle.rules.pending(battle.state()).actions[0].order)
    pilot = seated(gm, battle)
    pilot.send("Enter")
    pilot.send("↑ Enter")
    facing = pilot.page.locator(".headings .active").get_attribute("title")
    pilot.send("→")
    expect(pilot.page.locator(".headings .active")).not_to_have_attribute("title", facing)
    pilot.send("Enter")
    expect(pilot.page.locator("#token-1")).not_to_contain_class("ready")

    shooter, target = first_shot(gm, battle)
    expect(pilot.page.locator("#revision")).to_have_value(str(battle.revision))
    pilot.steer_to(f"#token-{shooter}")
    pilot.send("Enter")
    pilot.steer_to(f"#token-{target}")
    pilot.send("Enter")
    pilot.is_on("Confirm fire")
    for _ in range(MOST_PRESSES):
        if pilot.page.locator(".fired :focus").count():
            break
        pilot.press("Shift+Tab")
    fired = pilot.page.locator(".salvo .fired")
    weapons = fired.count()
    for count in (weapons - 1, weapons):
        pilot.press("Space")
        expect(fired).to_have_count(count)
    pilot.seek("Tab", "Confirm fire")
    pilot.send("Enter")
    expect(pilot.page.locator(f"#token-{shooter}")).not_to_contain_class("ready")


def first_shot(gm, battle):
    """Have the bot close in, until it would fire."""
    rules = battle.rules
    while True:
        battle.refresh_from_db()
        state = battle.state()
        order = rules.choose(state, Random(1))
        unit, option = rules.option_for(state, order) or (None, None)
        if option and option.target:
            return unit, option.target
        give(gm, battle, order)


def test_a_battle_of_regiments(seated, gm, player, vael):
    battle = stored(vael, azgaar.start(azgaar.sample()))
    referee, lord = seated(gm, battle), seated(player, battle)
    referee.send("Enter")
    referee.send("Enter")
    lord.is_on("Fight round 2")
    lord.send("Enter")
    referee.is_on("Fight round 3")
    battle.refresh_from_db()
    battle_autoplay(actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE)
    referee.is_on("Go to the aftermath")
