"""Short, seeded versions of the contests that `bin/bench contests` runs in full."""

from collections import Counter

import pytest

from benchmarks import sparring
from benchmarks.sparring import ARMIES, USUAL_MAPS, between_bots, opening
from rules.engine.play import Temperament
from rules.tome import battle, maps, sample


def share_of_decided(tally):
    assert tally["drawn"] <= tally.total() / 10
    return tally["won"] / (tally["won"] + tally["lost"])


def test_it_beats_random_orders():
    assert share_of_decided(sparring.against(sparring.at_random, USUAL_MAPS, 1)) >= 0.95


@pytest.mark.parametrize("temperament", Temperament)
def test_it_beats_walking_at_the_nearest_enemy(temperament):
    assert share_of_decided(sparring.against(sparring.walker, USUAL_MAPS, 1, temperament)) >= 0.85


def test_ten_units_beat_seven():
    tally = sparring.ten_against_seven(USUAL_MAPS, 3)
    assert tally["won"] >= 0.8 * tally.total()


def test_the_sample_battle_is_even():
    wins = between_bots(battle.start(sample.setup()), 100)
    assert max(wins[1], wins[2]) <= 65
    assert wins[None] <= 8


def test_mirror_matches_on_level_ground_are_even():
    wins = sum((between_bots(opening(army, maps.OPEN_FIELD), 25) for army in ARMIES), Counter())
    assert max(wins[1], wins[2]) <= 65
    assert wins[None] <= 12
