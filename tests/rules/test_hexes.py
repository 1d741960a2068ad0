from itertools import product
from math import dist, sqrt

import pytest

from rules import hexes


def named(name):
    return int(name[:2]) - 1, int(name[2:]) - 1


@pytest.mark.parametrize(
    ("start", "end", "distance", "bearing"),
    [("0808", "0908", 1, 60), ("0808", "1008", 2, 90), ("0707", "0807", 1, 120)],
)
def test_g4_the_rule_books_checks(start, end, distance, bearing):
    assert hexes.distance(named(start), named(end)) == distance
    assert hexes.bearing(named(start), named(end)) == bearing


def test_g4_corner_to_corner():
    assert hexes.distance(named("0101"), named("1517")) == 23


@pytest.mark.parametrize(
    ("middle", "around"),
    [("0707", "0706 0806 0807 0708 0607 0606"), ("0808", "0807 0908 0909 0809 0709 0708")],
)
def test_g4_steps_from_odd_and_even_columns(middle, around):
    start, ring = named(middle), [named(name) for name in around.split()]
    assert hexes.neighbours(start) == ring
    assert [hexes.neighbour(start, facing) for facing in range(6)] == ring
    assert [hexes.facing_towards(start, near) for near in ring] == list(range(6))
    assert [dist(hexes.centre(start), hexes.centre(near)) for near in ring] == pytest.approx(
        [sqrt(3)] * 6
    )


def test_g4_distance_follows_the_axial_formula():
    for start, end in product(product(range(6), repeat=2), repeat=2):
        dq = end[0] - start[0]
        dr = (end[1] - end[0] // 2) - (start[1] - start[0] // 2)
        assert hexes.distance(start, end) == max(abs(dq), abs(dr), abs(dq + dr))
