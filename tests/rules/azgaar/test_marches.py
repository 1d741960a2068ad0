import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.azgaar.marches import Route, leaves_its_element, place_name, plot
from rules.azgaar.meetings import Allegiance, Column, Theatre
from rules.refusal import Refusal
from tests.worlds import plain_world

WEST = Allegiance.of(None, {1: {2: "Enemy"}})
EAST = Allegiance.of(None, {2: {1: "Rival"}})


def column(key, *points, pace=0):
    return Column(key, Route(points), pace=pace)


def day_of(*columns, reach=5, passing=()):
    theatre = Theatre(columns, lambda key: WEST if key.startswith("w") else EAST, reach)
    return [(one.key, other.key) for one, other in theatre.march(passing)]


def test_a_route_is_measured_along_its_waypoints():
    route = Route([(0, 0), (30, 40), (30, 40), (30, 90)])
    assert route.length == 100
    assert route.at(25) == (15, 20)
    assert route.beyond(60).points == [(30, 50), (30, 90)]
    assert [route.days(pace) for pace in (10, 30, 1000)] == [10, 4, 1]


@pytest.mark.parametrize("point", [(math.nan, 1), (1, math.inf), (-1, 1), (1e9, 1), (50, 50)])
def test_a_route_must_go_somewhere_on_the_map(point):
    with pytest.raises(Refusal):
        plot((50, 50), [point], plain_world().scale)


@pytest.mark.parametrize(
    ("points", "naval", "astray"),
    [
        ([(50, 250), (450, 250)], False, False),
        ([(50, 250), (250, 350), (450, 250)], False, True),
        ([(50, 350), (450, 350)], True, False),
        ([(50, 350), (250, 250), (450, 350)], True, True),
        ([(50, 250), (50, 350)], True, False),
    ],
)
def test_land_forces_keep_to_land_and_fleets_to_water(points, naval, astray):
    world = plain_world()
    assert leaves_its_element(Route(points), world.cells, world.scale, naval=naval) == astray


def test_a_place_is_named_after_the_nearest_town():
    world = plain_world()
    towns = world.gazetteer.burgs.values()
    assert place_name((450, 50), towns, world.scale) == "Harl"
    assert place_name((420, 90), towns, world.scale) == "a place 150 mi south-west of Harl"
    assert place_name((1, 1), [], world.scale) == "open country"


def test_forces_that_would_pass_through_each_other_stop_at_the_meeting_distance():
    west, east = column("w", (0, 0), (99, 0), pace=60), column("e", (45, 0), (0, 0), pace=20)
    assert day_of(west, east) == [("w", "e")]
    assert (west.place, east.place) == ((30, 0), (35, 0))


def test_a_meeting_is_found_round_a_corner_and_not_across_it():
    march = [(0, 0), (50, 0), (50, 50)]
    assert day_of(column("w", *march, pace=100), column("e", (25, 25))) == []
    assert day_of(column("w", *march, pace=100), column("e", (53, 25))) == [("w", "e")]


def test_crossing_the_same_spot_at_different_hours_is_no_meeting():
    early = column("w", (0, 0), (100, 0), pace=100)
    assert day_of(early, column("e", (10, 90), (10, -10), pace=100)) == []


def test_neighbours_meet_only_if_one_draws_closer():
    assert day_of(column("w", (0, 0), (-9, 0), pace=3), column("e", (2, 0))) == []
    assert day_of(column("w", (0, 0), (9, 0), pace=3), column("e", (2, 0))) == [("w", "e")]


def test_one_that_is_stopped_misses_the_next_foe_and_can_be_caught():
    west, chaser = column("w", (0, 0), (99, 0), pace=50), column("e3", (-20, 0), (99, 0), pace=50)
    met = day_of(west, column("e1", (20, 0)), column("e2", (40, 0)), chaser)
    assert met == [("w", "e1"), ("w", "e3")]
    assert chaser.place == pytest.approx((10, 0))


def test_who_is_hostile():
    def faction(pk, relations=None):
        return Allegiance.of(pk, relations or {})

    assert EAST.is_hostile_to(WEST)
    assert not EAST.is_hostile_to(Allegiance.of(None, {3: {2: "Suspicion"}}))
    assert not faction(7, {1: {2: "Enemy"}}).is_hostile_to(faction(7, {2: {1: "Enemy"}}))
    assert faction(7).is_hostile_to(faction(8, {1: {}}))
    assert not faction(7).is_hostile_to(WEST)


routes = st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40)), min_size=1, max_size=4)


@settings(max_examples=80)
@given(routes, routes, st.integers(1, 90), st.integers(1, 90))
def test_foes_never_slip_inside_the_meeting_distance(ours, theirs, our_pace, their_pace):
    west, east = column("w", *ours, pace=our_pace), column("e", *theirs, pace=their_pace)
    gaps = [
        math.dist(west.route.at(our_pace * n / 100), east.route.at(their_pace * n / 100))
        for n in range(101)
    ]
    if day_of(west, east):
        assert math.dist(west.place, east.place) == pytest.approx(min(5, gaps[0])) or gaps[0] <= 5
    else:
        assert min(gaps) >= min(5, gaps[0]) - 1e-5
