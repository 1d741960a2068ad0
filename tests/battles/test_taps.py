"""What tapping a unit or a square shows, before anything is confirmed."""

import pytest

from rules.tome.battle.orders import Act, Deed
from tests.battles.fields import STEP_IN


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
