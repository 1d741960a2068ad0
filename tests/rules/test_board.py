import pytest

from rules.board import Board, square_name, square_named


@pytest.mark.parametrize(
    ("square", "name"),
    [((0, 0), "A1"), ((2, 3), "C4"), ((25, 9), "Z10"), ((26, 0), "AA1"), ((99, 99), "CV100")],
)
def test_squares_are_named_as_in_a_spreadsheet(square, name):
    assert square_name(square) == name
    assert square_named(f" {name.lower()} ") == square


@pytest.mark.parametrize("name", ["", "C", "4", "4C", "C-4", "É4", "C 4", "C12345"])
def test_other_text_names_no_square(name):
    assert square_named(name) is None


def test_a_board_is_read_row_by_row():
    board = Board(3, 2, tuple("abcdef"), (0, 1, 2, 3, 4, 5))
    assert (board.terrain_at((0, 1)), board.height_at((2, 1))) == ("d", 5)
    assert (board.index((1, 1)), board.square(4)) == (4, (1, 1))
    assert board.holds((2, 1))
    assert not any(map(board.holds, [(3, 0), (0, 2), (-1, 0), (0, -1)]))
