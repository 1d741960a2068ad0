"""What tapping a unit or a square shows, before anything is confirmed."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from rules.board import board_from_text
from rules.sheets import Part
from rules.tome import units
from rules.tome.battle.orders import Act, Deed
from tests.battles.fields import GUARD, STEP_IN, deployed, entrant
from tests.factories import FOOTMEN
from units.models import Unit


@pytest.fixture
def tap(gm, signed_in, battle):
    def aim(viewer=gm, **query):
        return signed_in(viewer).get(battle.get_absolute_url(), query).context["page"].aim

    return aim


def orders(aim):
    return [option.order for option in aim.chosen]


def test_a_unit_shows_where_it_can_go(tap):
    aim = tap(tapped=1)
    assert {option.square for option in aim.reach} == {(1, 0), (0, 1), (1, 1)}
    assert not aim.chosen


def test_the_gms_own_race_explains_itself_on_the_card(gm, vael, horde, signed_in):
    race = Part("own", "race", "Drake", {"hit_dice": 3})
    drakes = entrant(vael, 1, ("Drakes", FOOTMEN, (0, 0)))
    sheet = units.sheet({"race": race.key}, [race], {})
    Unit.objects.update(sheet_data=to_builtins(sheet))
    battle = deployed(gm, drakes, entrant(horde, 2, ("Footmen", FOOTMEN, (5, 0))))

    page = signed_in(gm).get(battle.get_absolute_url(), {"tapped": 1}).text

    assert 'data-term="Drake" data-meaning="A race: HD 3,' in page


def test_a_square_shows_what_the_order_will_do(tap):
    aim = tap(unit=1, square="B1")
    assert [order.path for order in orders(aim)] == [STEP_IN.path]
    assert aim.forecast.title == "Move to B1"
    assert "Deals 2" in aim.forecast.text


def test_a_square_that_only_a_charge_reaches_offers_the_charge(tap):
    assert orders(tap(unit=1, square="A3"))[0].tactic == Deed.CHARGE


def test_tapping_an_enemy_offers_the_shortest_way_to_attack_it(tap):
    [option] = tap(unit=1, tapped=2).chosen
    assert (option.target, option.tactic) == (2, "move")


def test_a_stance_needs_no_square(tap):
    assert orders(tap(unit=1, tactic="set")) == [Act(1, Deed.SET)]


def test_a_far_square_says_that_it_is_out_of_reach(tap):
    aim = tap(unit=1, square="J10")
    assert aim.problem == "J10 is out of this unit's reach."
    assert not aim.chosen


def test_tapping_the_ground_says_what_it_does(gm, vael, horde, signed_in):
    board = board_from_text("o o o o\no f2 o o", {"o": "open", "f": "dense_forest"})
    ours = entrant(vael, 1, ("Guard", GUARD, (1, 1)))
    battle = deployed(gm, ours, entrant(horde, 2, ("Footmen", FOOTMEN, (3, 0))), board=board)

    def read(**query):
        return signed_in(gm).get(battle.get_absolute_url(), query).text

    assert "<b>B2: Dense forest</b>, at height 2" in read(square="B2")
    assert 'data-term="Dense forest"' in read(tapped=1)
    assert 'id="place"' not in read(square="E2") + read(square="A1", unit=1)


def test_an_order_that_is_barred_still_says_what_it_is(gm, battle, signed_in):
    page = signed_in(gm).get(battle.get_absolute_url(), {"unit": 1, "tactic": "attack"}).text
    assert "No enemy is next to this unit." in page
    assert "Trade blows with an enemy next to it." in page


def test_tapping_the_selected_unit_lets_it_go(tap):
    assert tap(unit=1, tapped=1).token is None


def test_a_watcher_sees_a_units_figures_but_no_orders(tap, rival):
    aim = tap(rival, tapped=1)
    assert aim.card.stats[0].text == "7/7"
    assert not aim.reach


@pytest.mark.parametrize("junk", ["", "x", "-1", "99999999999999999999", "²", "1-x-2"])
def test_junk_in_the_address_is_ignored(tap, junk):
    assert not tap(unit=junk, square=junk, variant=junk, tapped=junk, tactic=junk).chosen
    assert not tap(group=junk, square=junk).chosen


def test_the_forecast_on_the_board_hides_no_token(gm, signed_in, battle):
    page = signed_in(gm).get(battle.get_absolute_url(), {"unit": 1, "square": "B1"}).context["page"]
    callout = page.aiming.callout
    assert (callout.x, callout.y) == (120, 0)  # On D1, past the enemy on C1.
    assert callout.scale == 0.71  # Ten squares, drawn as large as fourteen would be.


@pytest.mark.parametrize(("label", "deed"), [("Dig In", "dig in"), ("AT Launcher", "AT launcher")])
def test_the_button_that_confirms_keeps_initials(tap, label, deed):
    aim = tap(unit=1, square="B1")
    aim.tactic = replace(aim.tactic, label=label)
    assert aim.deed == deed
