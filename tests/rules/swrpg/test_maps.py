import pytest

from rules.refusal import Refusal
from rules.squares import grid_of
from rules.swrpg.landscapes import LANDSCAPES, generate_map
from rules.swrpg.maps import MAPS

KEYS = [landscape.key for landscape in LANDSCAPES]
SIZES = [(10, 8), (6, 6), (7, 9), (25, 6), (6, 25)]


def can_be_crossed_in_the_open(board):
    neighbours = grid_of(board.width, board.height).neighbours
    reached = [cell for cell in range(board.width) if board.terrain[cell] == "open"]
    for cell in reached:
        reached += [n for n in neighbours[cell] if board.terrain[n] == "open" and n not in reached]
    return board.square(max(reached))[1] == board.height - 1


@pytest.mark.parametrize("shipped", MAPS, ids=lambda shipped: shipped.key)
def test_a_shipped_map_is_ten_by_eight_and_the_same_from_either_edge(shipped):
    board = shipped.board
    assert (board.width, board.height, len(board.terrain)) == (10, 8, 80)
    assert board.terrain == board.terrain[::-1]
    assert can_be_crossed_in_the_open(board)


@pytest.mark.parametrize("key", KEYS)
def test_a_generated_map_is_level_and_can_be_crossed(key):
    for seed, size in enumerate(SIZES * 4):
        board = generate_map(key, *size, seed)
        assert not any(board.heights)
        assert set(board.terrain[: board.width] + board.terrain[-board.width :]) == {"open"}
        assert can_be_crossed_in_the_open(board)
        assert (board.terrain == board.terrain[::-1]) == (key != "siege")


@pytest.mark.parametrize("key", KEYS)
def test_the_seed_decides_the_map(key):
    assert generate_map(key, 10, 8, 1) == generate_map(key, 10, 8, 1) != generate_map(key, 10, 8, 2)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [(("moon", 10, 8), "moon"), (("plain", 5, 8), "at least 6"), (("plain", 101, 8), "at most")],
)
def test_an_impossible_map_is_refused(asked, cause):
    with pytest.raises(Refusal, match=cause):
        generate_map(*asked, 1)
