from math import dist

import pytest
from msgspec.structs import replace

from battles.board.geometry import geometry_of
from battles.board.ground import draw_ground
from rules.battletech.maps import Layout, join
from rules.battletech.terrain import TERRAIN
from rules.board import Board, Feature

FIELD = Board(4, 4, ("clear",) * 16, (0,) * 16, hexes=True)


def painted(cells, **changes):
    return replace(FIELD, terrain=tuple(cells.get(n, "clear") for n in range(16)), **changes)


@pytest.mark.parametrize("square", [(1, 1), (2, 2)])
def test_each_side_of_a_hex_lies_toward_its_neighbour(square):
    geometry = geometry_of(FIELD)
    x, y = geometry.centre(square)
    for side, beyond in enumerate(geometry.neighbours(square)):
        (ax, ay), (bx, by) = geometry.corners[side], geometry.corners[(side + 1) % 6]
        assert geometry.centre(beyond) == (x + ax + bx, y + ay + by)
        assert dist((x, y), geometry.centre(beyond)) == pytest.approx(48, abs=0.5)


def test_a_lone_hill_has_six_contour_edges():
    ground = draw_ground(replace(FIELD, heights=tuple(2 * (n == 5) for n in range(16))))
    assert {rise: path.count("M") for rise, path in ground.slopes.items()} == {2: 6}


def test_what_no_sheet_covers_is_not_drawn():
    ground = draw_ground(join([FIELD] * 3, Layout.TEE))
    assert {key: path.count("M") for key, path in ground.terrain.items()} == {"clear": 48}


def test_a_seam_runs_between_sheets():
    assert draw_ground(join([FIELD] * 2, Layout.SIDE_BY_SIDE)).seams.count("M") == 7
    assert not draw_ground(FIELD).seams


def test_a_road_runs_on_through_woods():
    board = painted({0: "road", 4: "light_woods"}, features=(Feature(4, "road", 1),))
    assert "M28 24L28 72" in draw_ground(board).roads


def test_a_building_shows_its_own_strength_or_else_the_usual():
    board = painted({0: "light_building", 1: "light_building"}, features=(Feature(1, "cf", 7),))
    captions = [caption.text for caption in draw_ground(board, TERRAIN).captions]
    assert captions == ["Height 1", "CF 15", "Height 1", "CF 7"]
