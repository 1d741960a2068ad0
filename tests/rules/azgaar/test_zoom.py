from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.azgaar import zoom
from rules.azgaar.places import Place
from rules.engine.play import Outcome

ALL = ("plain", "forest", "hills", "swamp", "town", "siege")


@pytest.mark.parametrize(
    ("troops", "units"), [(0, 0), (249, 0), (250, 1), (749, 1), (750, 2), (5000, 10)]
)
def test_troops_make_the_nearest_number_of_units(troops, units):
    assert zoom.unit_count(troops, Fraction(500)) == units


@pytest.mark.parametrize(("troops", "factor"), [(6000, 1), (6500, 2), (60_000, 10)])
def test_the_scale_rises_until_the_battle_is_playable(troops, factor):
    assert zoom.playable_factor([(troops, 500), (troops, 500)]) == factor


@given(st.lists(st.integers(1, 5000), min_size=1, max_size=6), st.integers(1, 20))
def test_every_man_is_in_one_unit_and_the_units_are_equal(regiments, units):
    filled = zoom.detach(regiments, units)
    sizes = [sum(unit.values()) for unit in filled]
    assert [sum(unit.get(at, 0) for unit in filled) for at in range(len(regiments))] == regiments
    assert max(sizes) - min(sizes) <= 1


def test_wounds_cost_their_part_and_a_broken_unit_costs_all():
    shares = [
        zoom.Share(500, zoom.part_lost(Outcome.BROKEN, 1, 4)),
        zoom.Share(250, zoom.part_lost(Outcome.UNCONTROLLED, 1, 4)),
        zoom.Share(500, zoom.part_lost(Outcome.SURVIVED, 0, 4)),
    ]
    assert zoom.working(shares) == "500 in 1 lost unit + 1/4 of 250 in a weakened unit"
    assert zoom.losses(shares) == 563


def test_losses_are_rounded_once():
    assert zoom.losses([zoom.Share(1, Fraction(1, 3))] * 3) == 1


@pytest.mark.parametrize(
    ("place", "offered", "landscape"),
    [
        ({"town": True, "fortified": True}, ALL, "siege"),
        ({"town": True, "fortified": True}, ("plain", "town"), "town"),
        ({"biome": 12}, ALL, "swamp"),
        ({"biome": 6, "height": 60}, ALL, "hills"),
        ({"biome": 6}, ALL, "forest"),
        ({}, ALL, "plain"),
        ({"biome": 6}, ("steppe", "dunes"), "steppe"),
        ({}, (), None),
    ],
)
def test_the_landscape_suits_the_place(place, offered, landscape):
    assert zoom.landscape_for(Place(name="Harl", **place), offered) == landscape


@pytest.mark.parametrize(
    ("offered", "best"), [(["town", "plain"], "plain"), (["plain", "sea"], "sea")]
)
def test_at_sea_the_most_open_landscape_is_taken(offered, best):
    assert zoom.landscape_for(Place(name="Harl Waters", biome=0, height=5), offered) == best
