from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.squares import grid_of


def test_a_square_has_eight_neighbours_and_a_corner_three():
    grid = grid_of(4, 3)
    assert sorted(grid.neighbours[5]) == [0, 1, 2, 4, 6, 8, 9, 10]
    assert sorted(grid.neighbours[3]) == [2, 6, 7]


def test_without_diagonals_it_has_four():
    assert sorted(grid_of(4, 3, diagonals=False).neighbours[5]) == [1, 4, 6, 9]


@pytest.mark.parametrize(
    ("diagonals", "distances"),
    [(True, [1, 0, 1, 2, 1, 1, 1, 2]), (False, [1, 0, 1, 2, 2, 1, 2, 3])],
)
def test_distance(diagonals, distances):
    assert list(grid_of(4, 2, diagonals=diagonals).distances(1)) == distances


@pytest.mark.parametrize("diagonals", [True, False])
@pytest.mark.parametrize(("width", "height"), [(7, 5), (5, 8), (1, 3)])
def test_the_nearest_edge_is_the_first_of_the_nearest(width, height, diagonals):
    grid = grid_of(width, height, diagonals=diagonals)
    edges = [y * width + x for x, y in grid.squares if x in (0, width - 1) or y in (0, height - 1)]
    for cell in range(width * height):
        assert grid.nearest_edge(cell) == min((grid.distances(cell)[edge], edge) for edge in edges)


def test_a_line_through_a_corner_crosses_neither_square_beside_it():
    assert grid_of(4, 4).between(0, 15) == [5, 10]
    assert grid_of(4, 4).between(0, 7) == [1, 6]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 48), st.integers(0, 48))
def test_a_line_crosses_the_squares_that_points_along_it_fall_inside(start, end):
    grid, half = grid_of(7, 7), Fraction(1, 2)
    (x, y), (end_x, end_y) = grid.squares[start], grid.squares[end]
    shares = [Fraction(n, 211) for n in range(212)]
    points = [(x + (end_x - x) * share + half, y + (end_y - y) * share + half) for share in shares]
    inside = {int(py) * 7 + int(px) for px, py in points if px % 1 and py % 1}
    assert set(grid.between(start, end)) == inside - {start, end}
