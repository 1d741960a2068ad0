from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.refusal import Refusal
from rules.tome import battle
from rules.tome.landscapes import LANDSCAPES, generate_map
from rules.tome.terrain import TERRAIN_RULES

KINDS = ["plain", "forest", "hills", "swamp", "town", "siege"]
SIDES = st.integers(6, 30)


def beside(board, square):
    x, y = square
    return filter(board.holds, [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)])


def assert_crossable(board):
    squares = [board.square(index) for index in range(board.width * board.height)]
    assert len(board.terrain) == len(board.heights) == len(squares)
    assert set(board.terrain) <= set(TERRAIN_RULES)
    # R14: a rise of more than 3 is a cliff.
    assert max(board.heights) - min(board.heights) <= 3
    unreached = {square for square in squares if board.terrain_at(square) == "open"}
    reached = [square for square in unreached if square[1] == 0]
    for square in reached:
        onward = unreached.intersection(beside(board, square))
        unreached -= onward
        reached.extend(onward)
    assert any(y == board.height - 1 for _, y in reached)


def test_the_landscapes_on_offer():
    assert [choice.key for choice in LANDSCAPES] == KINDS


@given(st.sampled_from(KINDS), SIDES, SIDES, st.integers(0, 999_999))
@settings(max_examples=200)
def test_open_ground_leads_from_north_to_south(kind, width, height, seed):
    assert_crossable(generate_map(kind, width, height, seed))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [(6, 6), (6, 100), (100, 6), (100, 100)])
def test_the_extreme_sizes_can_be_crossed(kind, size):
    board = generate_map(kind, *size, seed=1)
    assert (board.width, board.height) == size
    assert_crossable(board)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [(6, 6), (16, 12), (31, 24)])
def test_the_sample_armies_have_room_to_deploy(kind, size):
    sample = battle.sample()
    armies = tuple(
        replace(army, units=tuple(replace(unit, square=None) for unit in army.units))
        for army in sample.armies
    )
    board = generate_map(kind, *size, seed=2)
    tokens = battle.scene(battle.start(replace(sample, armies=armies, board=board))).tokens
    ground = [board.terrain_at(token.square) for token in tokens]
    assert len(ground) == sum(len(army.units) for army in armies)
    assert ground.count("open") >= len(ground) * (0.5 if size == (6, 6) else 0.8)


@pytest.mark.parametrize("kind", KINDS)
def test_the_seed_decides_the_map(kind):
    assert generate_map(kind, 16, 12, 7) == generate_map(kind, 16, 12, 7)
    assert generate_map(kind, 16, 12, 7) != generate_map(kind, 16, 12, 8)


@pytest.mark.parametrize(
    ("kind", "keys", "share"),
    [
        ("plain", ["open"], 0.8),
        ("forest", ["light_forest", "dense_forest"], 0.5),
        ("swamp", ["swamp"], 0.3),
        ("town", ["light_building", "heavy_building"], 0.1),
        ("siege", ["castle", "heavy_building", "entrenchment"], 0.08),
    ],
)
def test_a_landscape_lives_up_to_its_name(kind, keys, share):
    counts = Counter(generate_map(kind, 30, 20, 3).terrain)
    assert all(counts[key] for key in keys)
    assert sum(counts[key] for key in keys) >= 600 * share


def test_hills_rise_by_every_step():
    assert set(generate_map("hills", 30, 20, 3).heights) == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("kind", "width", "reason"),
    [("moon", 10, "no landscape"), ("plain", 5, "at least 6"), ("plain", 101, "at most 100")],
)
def test_what_cannot_be_drawn_is_refused(kind, width, reason):
    with pytest.raises(Refusal, match=reason):
        generate_map(kind, width, 10, 1)
