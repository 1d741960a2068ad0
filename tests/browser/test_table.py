"""One battle on four screens at once: the GM's, two players' phones and the television."""

import re

import pytest
from playwright.sync_api import expect

from battles.models import Battle, Force
from battles.setup.entrants import Entrant
from tests.battles.fields import GUARD, deployed, entrant
from tests.browser.screens import PHONE
from tests.factories import UnitFactory

RESERVE = "Nightriders"
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def battle(gm, vael, horde):
    """Guards (HP 7, Damage 2) face each other one square apart, and the Horde hides a reserve."""
    ours = entrant(vael, 1, ("Shields", GUARD, (2, 4)), ("Wardens", GUARD, (0, 9)))
    theirs = entrant(horde, 2, ("Reavers", GUARD, (4, 4)), ("Howlers", GUARD, (9, 9)))
    reserve = UnitFactory(faction=horde, army=theirs.army, name=RESERVE)
    players = Force.Control.PLAYERS
    return deployed(
        gm,
        Entrant(ours.army, 1, ours.squares, control=players),
        Entrant(theirs.army, 2, theirs.squares, control=players, hidden={reserve.pk}),
    )


def use_tool(gm, name):
    gm.page.click("#tools-menu")
    gm.press(name)
    expect(gm.page.locator("#tool form")).to_be_visible()


def finish_tool(gm):
    gm.tap("#tool button[type=submit]")


def strength(screen, name, points):
    expect(screen.token(name)).to_have_attribute("data-strength", str(points))


def share(gm, battle, what):
    gm.open(battle.url("battle-links"))
    gm.press(f"Make a link to {what}")
    link = gm.page.get_by_label(f"Link to {what}").input_value()
    gm.check()
    gm.open(battle.get_absolute_url())
    return link


def eavesdrop(screen):
    """Everything that the screen is sent from now on."""
    heard = []

    def listen(route):
        reply = route.fetch()
        heard.append(reply.text())
        route.fulfill(response=reply)

    screen.page.route(re.compile("/(campaigns|watch|table)/"), listen)
    return heard


def test_a_gm_two_players_and_a_television(new_screen, gm, player, rival, battle):
    gm, television = new_screen().sign_in(gm), new_screen()
    vael, horde = new_screen(PHONE).sign_in(player), new_screen(PHONE).sign_in(rival)
    everyone = (gm, vael, horde, television)
    overheard = eavesdrop(vael), eavesdrop(television)
    television.page.goto(share(gm, battle, "the table screen"))
    for phone in (vael, horde):
        phone.open(battle.get_absolute_url())
    gm.sees(RESERVE)
    horde.sees(RESERVE)

    # Typed dice: the roll is asked of the player whose turn it is.
    use_tool(gm, "Who runs each army")
    gm.page.get_by_label("Real dice").check()
    finish_tool(gm)
    gm.tap("#action-1")
    vael.sees("Roll a d4 for commands")
    vael.fill("What the d4 shows", 3)
    vael.tap("#dice button")
    vael.sees("Your turn. 4 of 4 commands left")

    # An order reaches every screen, and costs nobody a selection or a half-typed form.
    horde.tap(horde.token("Reavers"))
    use_tool(gm, "Add a line of story")
    gm.fill("What happens", "A horn sounds")
    vael.tap(vael.token("Shields"))
    vael.tap("#square-D5")
    vael.check()
    vael.tap("#confirm")
    for screen in everyone:
        strength(screen, "Reavers", 5)
    expect(horde.page.locator("#panel h2")).to_have_text("Reavers")
    expect(gm.page.get_by_label("What happens")).to_have_value("A horn sounds")
    finish_tool(gm)
    television.sees("A horn sounds")

    # A ruling, and its undoing.
    use_tool(gm, "Cast a spell")
    gm.page.get_by_label("Reavers").check()
    gm.fill("Damage rolled", 30)
    finish_tool(gm)
    strength(television, "Reavers", 2)
    gm.tap("#undo")
    strength(television, "Reavers", 5)

    # A phone that drops out says so, and catches up by itself.
    horde.page.route("**/watch/**", lambda route: route.abort())
    horde.sees("Offline")
    use_tool(gm, "Who runs each army")
    gm.choose("Host of Horde", "The bot, reckless")
    gm.page.get_by_label("Real dice").uncheck()
    finish_tool(gm)
    expect(vael.page.locator("#revision")).to_have_value(str(Battle.objects.get().revision))
    vael.tap("#action-1")  # The bot takes the Horde's turn.
    vael.sees("Turn 2")
    horde.page.unroute("**/watch/**")
    horde.sees("Turn 2")
    expect(horde.page.locator("#trouble")).to_be_hidden()
    horde.errors.clear()  # The browser itself reports each poll that failed.

    assert all(heard and RESERVE not in "".join(heard) for heard in overheard)
    use_tool(gm, "Reveal")
    gm.page.get_by_label(RESERVE).check()
    finish_tool(gm)
    for screen in everyone:
        expect(screen.token(RESERVE)).to_be_attached()
        screen.check()

    # A player asks what if, and the campaign's battle is none the wiser.
    revision = Battle.objects.get().revision
    vael.page.unroute_all(behavior="wait")
    television.page.unroute_all(behavior="wait")
    vael.open(f"{battle.url('battle-replay')}?step=3")
    vael.press("What if")
    vael.page.click("#autoplay-menu")
    vael.press("Play the rest of the battle")
    vael.sees("The battle is over")
    assert RESERVE not in vael.page.content()
    assert Battle.objects.get(pk=battle.pk).revision == revision

    television.page.goto(share(gm, battle, "the replay"))
    television.sees("Step 0 of")
    assert RESERVE not in television.page.content()
    television.press("Last step")
    expect(television.token(RESERVE)).to_be_attached()
    television.check()
