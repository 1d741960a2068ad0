from itertools import combinations, product
from math import cos, dist, pi, sin
from random import Random

import pytest

from rules.battletech.files import boards
from rules.battletech.ground import (
    LOW,
    STANDING,
    arc_of,
    crossed,
    degrees_off,
    ground_of,
    side_struck,
    sight,
)
from rules.hexes import centre
from tests.rules.battletech.ground.fields import at, field, jumble
from tests.shared_files import shared_file

HEIGHTS = list(product((LOW, STANDING), repeat=2))


def look(hexes, *heights, start="0802", end="0808", **figures):
    return sight(field(hexes, **figures), at(start), at(end), *heights)


@pytest.mark.parametrize(
    ("hexes", "blocked"),
    [
        ({}, False),
        ({"0805": 1}, False),
        ({"0805": 2}, True),
        ({"0805": 2, "0802": 1}, False),  # Lower than the attacker's top.
        ({"0807": 2, "0802": 5}, True),  # But next to the target.
        ({"0803": 2, "0808": 5}, True),
        ({"0805": "light_building"}, False),
        ({"0805": ("light_building", 1)}, True),
        ({"0805": "medium_building"}, True),
        ({"0804": "light_woods", "0805": "light_woods"}, False),
        ({"0804": "light_woods", "0805": "heavy_woods"}, True),
        ({"0804": "heavy_woods", "0805": "heavy_woods", "0802": 1}, False),
        ({"0802": "heavy_woods", "0805": "heavy_woods", "0808": "heavy_woods"}, False),
        ({"0802": -3, "0808": -3, "0803": -3, "0804": "void"}, True),
    ],
)
def test_g8_what_blocks(hexes, blocked):
    assert look(hexes).blocked is blocked


def test_g8_a_sight_says_what_it_found():
    ground = field({"0802": "heavy_woods", "0805": "light_woods", "0808": "heavy_woods"})
    seen = sight(ground, at("0802"), at("0808"))
    assert (seen.range, seen.bearing, seen.woods, seen.target_woods) == (6, 180, 1, 2)
    assert seen.modifier == 3
    assert crossed(ground, seen) == tuple(at(f"080{row}") for row in range(3, 8))
    assert look({"0805": 2}).blocker == at("0805")


def test_g8_low_units_are_hidden_by_low_ground():
    assert look({"0807": 1}, STANDING, LOW).blocked
    assert look({"0805": 1}, LOW, LOW).blocked
    assert not look({"0805": 1}, STANDING, LOW).blocked


def test_g8_figures_change_a_features_height():
    assert look({"0805": "light_woods"}, levels={"0805": 1}).woods == 0
    assert look({"0805": "light_building"}, levels={"0805": 2}).blocked
    assert not look({}, levels={"0805": 5}).blocked


def test_g8_what_is_off_the_map_hides_nothing():
    assert not look({"0802": -3, "0804": -3, "0803": "void"}, end="0804").blocked


def test_g23_a_building_is_seen_by_its_roof_and_has_no_cover():
    assert not look({"0807": 2, "0808": "heavy_building"}).blocked
    assert look({"0807": 1, "0808": "light_building"}).blocked
    assert not look({"0807": 1, "0808": "medium_building"}).partial_cover


@pytest.mark.parametrize("side", ["0908", "0909"])
def test_g8_along_an_edge_the_target_has_the_better_side(side):
    assert look({side: 2}, start="0808", end="1008").blocked
    assert look({side: "heavy_woods"}, start="0808", end="1008").woods == 2
    other = {"0908": "light_woods", "0909": "light_woods", side: 1}
    seen = look(other | {side: ("clear", 1)}, start="0808", end="1008")
    assert (seen.woods, seen.partial_cover) == (0, True)


def test_g8_the_two_sides_of_an_edge_are_not_added():
    seen = look({"0908": "heavy_woods", "0909": "light_woods"}, start="0808", end="1008")
    assert (seen.blocked, seen.woods) == (False, 2)


def test_g8_a_line_along_the_first_row_does_not_wrap_round():
    assert not look({"0217": 5}, start="0101", end="0301").blocked
    assert not look({}, start="0217", end="0417").blocked


@pytest.mark.parametrize(
    ("water", "height", "hidden"),
    [("water", STANDING, False), ("water", LOW, True), ("deep_water", STANDING, True)],
)
def test_g8_submerged_units_neither_see_nor_are_seen(water, height, hidden):
    assert look({"0808": water}, STANDING, height, start="0807").blocked is hidden
    assert look({"0807": water}, height, STANDING, start="0807").blocked is hidden


@pytest.mark.parametrize(
    ("hexes", "cover"),
    [
        ({"0807": 1}, True),
        ({"0807": "light_building"}, True),
        ({"0807": 1, "0802": 1}, False),
        ({"0806": 1}, False),
        ({"0803": 1}, False),
        ({"0807": ("light_woods", -1)}, False),
        ({"0808": "water", "0802": 4}, True),
        ({"0808": "shallows"}, False),
    ],
)
def test_g9_partial_cover(hexes, cover):
    seen = look(hexes)
    assert (seen.blocked, seen.partial_cover) == (False, cover)


def test_g8_a_line_crosses_the_hexes_whose_corners_it_parts():
    ground = field()
    for start, end in product((at("0707"), at("0808")), range(272)):
        (x, y), (x2, y2) = ends = centre(ground.squares[start]), centre(ground.squares[end])
        if start == end or ground.bearing(start, end) % 60 == 30:
            continue
        parted = set()
        for cell, square in enumerate(ground.squares):
            middle = centre(square)
            if max(dist(middle, point) for point in ends) < dist(*ends) - 1e-9:
                sides = [
                    (x2 - x) * (middle[1] + sin(n * pi / 3) - y)
                    - (y2 - y) * (middle[0] + cos(n * pi / 3) - x)
                    for n in range(6)
                ]
                if min(sides) < -1e-9 and max(sides) > 1e-9:
                    parted.add(cell)
        assert set(crossed(ground, sight(ground, start, end))) == parted


def assert_symmetric(ground, pairs):
    for (one, other), (mine, theirs) in product(pairs, HEIGHTS):
        there, back = (
            sight(ground, one, other, mine, theirs),
            sight(ground, other, one, theirs, mine),
        )
        assert there.blocked == back.blocked, (one, other)


def standing_room(ground):
    return [cell for cell, enterable in enumerate(ground.enterable) if enterable]


@pytest.mark.parametrize("seed", range(3))
def test_blocking_is_symmetric_for_every_pair(seed):
    ground = jumble(seed)
    assert_symmetric(ground, combinations(standing_room(ground), 2))


@pytest.mark.parametrize("name", ["BattleTech", "Grassland_2", "Military_Base_1"])
def test_blocking_is_symmetric_on_the_sample_boards(name):
    path = shared_file(f"data/battletech/boards/16x17_{name}.board")
    ground = ground_of(boards.read(path.name, path.read_bytes()).board)
    pairs = list(combinations(standing_room(ground), 2))
    along_edges = [pair for pair in pairs if ground.bearing(*pair) % 60 == 30]
    assert_symmetric(ground, along_edges + Random(7).sample(pairs, 2000))


@pytest.mark.parametrize("facing", range(6))
def test_g10_g11_arcs_and_sides_at_every_degree(facing):
    ahead = [(angle + 60 * facing) % 360 for angle in range(360)]
    behind = [(bearing + 180) % 360 for bearing in ahead]
    assert [arc_of(bearing, facing) for bearing in ahead] == (
        ["forward"] * 61 + ["right"] * 60 + ["rear"] * 119 + ["left"] * 60 + ["forward"] * 60
    )
    assert [side_struck(bearing, facing) for bearing in behind] == (
        ["front"] * 91 + ["right"] * 60 + ["rear"] * 59 + ["left"] * 60 + ["front"] * 90
    )
    assert [side_struck(bearing, facing, vehicle=True) for bearing in behind] == (
        ["front"] * 31 + ["right"] * 120 + ["rear"] * 59 + ["left"] * 120 + ["front"] * 30
    )
    assert [degrees_off(bearing, facing) for bearing in ahead] == [*range(180), *range(180, 0, -1)]
