import pytest
from msgspec.structs import replace

from rules import hexes
from rules.battletech.battle import scenarios
from rules.battletech.battle.mission import Edge, Scenario
from rules.battletech.battle.scenarios.sites import painted
from rules.battletech.battle.unit import Status
from rules.battletech.landscapes import LANDSCAPES, generate_map
from rules.battletech.missions.battlefield import PAPER
from rules.engine.play import IllegalOrder
from tests.rules.battletech.scenarios.fields import cell, deployed, end_turn, name


def zone(state, unit):
    return {state.board.square(each) for each in scenarios.deployment_zone(state, state.unit[unit])}


def within(state, radius, centres):
    squares = [state.board.square(each) for each in range(len(state.board.terrain))]
    return {s for s in squares if any(hexes.distance(s, centre) <= radius for centre in centres)}


@pytest.mark.parametrize(
    ("scenario", "size"),
    list(zip(Scenario, [(32, 17), (32, 34), (48, 17), (16, 51), (16, 34)], strict=True)),
)
def test_each_scenario_joins_its_sheets(scenario, size):
    board = deployed(scenario).board
    assert (board.width, board.height) == size


def test_b3_the_sides_start_within_three_hexes_of_the_south_and_the_north():
    state = deployed(Scenario.PITCHED_BATTLE)
    assert {y for _, y in zone(state, 1)} == {14, 15, 16}
    assert {y for _, y in zone(state, 5)} == {0, 1, 2}
    assert (state.unit[1].facing, state.unit[5].facing) == (0, 3)


def test_b4_the_defenders_start_within_six_hexes_of_either_building():
    state = deployed(Scenario.BASE_RAID)
    base = {name(state, each): cf for each, cf in state.buildings.items()}
    assert base == {"A-1509": 40, "B-0309": 30}
    assert zone(state, 5) == within(state, 6, [(14, 8), (18, 8)]) - {(14, 8), (18, 8)}
    assert zone(state, 1) == {(x, y) for x in range(8, 24) for y in (31, 32, 33)}


def test_b5_the_cache_lies_in_the_middle_or_the_nearest_dry_hex():
    state = deployed(Scenario.EXTRACTION)
    assert name(state, state.mission.cache) == "B-0809"
    assert ({x for x, _ in zone(state, 1)}, {x for x, _ in zone(state, 5)}) == (
        {0, 1, 2},
        {45, 46, 47},
    )
    pond = painted(PAPER, {PAPER.index((7, 8)): "water"})
    state = deployed(Scenario.EXTRACTION, [pond] * 3)
    assert hexes.distance(state.board.square(state.mission.cache), (23, 8)) == 1


def test_b6_the_convoy_starts_in_file_with_its_escort_near():
    state = deployed(Scenario.ESCORT)
    file = sorted(state.board.square(state.unit[unit].cell) for unit in range(9, 14))
    assert file == [(7, 0), (7, 2), (7, 4), (7, 6), (7, 8)]
    assert zone(state, 5) == within(state, 4, file) - set(file)


def test_b6_a_map_with_no_way_through_is_given_a_road():
    river = painted(PAPER, dict.fromkeys(range(160, 192), "water"))
    cliff = replace(river, heights=(0,) * 208 + (3,) * 64)
    assert end_turn(deployed(Scenario.ESCORT, [cliff] * 3)) == []


def test_b7_the_defenders_start_up_to_six_hexes_from_their_edge():
    assert {y for _, y in zone(deployed(Scenario.BREAKTHROUGH), 5)} == set(range(6))


@pytest.mark.parametrize("scenario", Scenario)
def test_on_every_land_each_unit_starts_alone_in_its_zone(scenario):
    for seed, land in enumerate(LANDSCAPES):
        state = deployed(scenario, [generate_map(land.key, 16, 17, seed)] * (seed % 3 + 1))
        assert len({unit.cell for unit in state.units}) == len(state.units)
        assert all(unit.cell in scenarios.deployment_zone(state, unit) for unit in state.units)


def test_a_map_with_no_room_is_refused():
    rock = replace(PAPER, terrain=("clear",) * 7 + ("impassable",) * 265)
    with pytest.raises(IllegalOrder, match="no room on this map for Unit 8"):
        deployed(Scenario.PITCHED_BATTLE, [rock])


@pytest.mark.parametrize(
    ("scenario", "edges"),
    [
        (Scenario.PITCHED_BATTLE, (Edge.SOUTH, Edge.NORTH)),
        (Scenario.BASE_RAID, (Edge.SOUTH, Edge.NORTH)),
        (Scenario.EXTRACTION, (Edge.WEST, Edge.EAST)),
        (Scenario.ESCORT, (Edge.SOUTH, None)),
        (Scenario.BREAKTHROUGH, (Edge.SOUTH, None)),
    ],
)
def test_b6_b7_only_their_defenders_stay_when_crippled(scenario, edges):
    state = deployed(scenario)
    state.unit[1].damage.wounds = state.unit[5].damage.wounds = 4
    assert tuple(scenarios.goal_edge(state, state.unit[unit]) for unit in (1, 5)) == edges


def test_nobody_withdraws_with_the_house_rule_off():
    state = deployed(Scenario.PITCHED_BATTLE, forced_withdrawal=False)
    state.unit[1].damage.wounds = 4
    assert scenarios.goal_edge(state, state.unit[1]) is None


@pytest.mark.parametrize(
    ("scenario", "unit", "where", "status"),
    [
        (Scenario.BREAKTHROUGH, 1, "A-0501", Status.ESCAPED),
        (Scenario.BREAKTHROUGH, 1, "B-0517", Status.WITHDRAWN),
        (Scenario.BREAKTHROUGH, 5, "B-0517", None),
        (Scenario.ESCORT, 9, "C-0517", Status.ESCAPED),
        (Scenario.ESCORT, 5, "C-0517", None),
        (Scenario.PITCHED_BATTLE, 1, "A-0105", None),
    ],
)
def test_a_unit_leaves_only_by_its_home_or_its_goal(scenario, unit, where, status):
    state = deployed(scenario)
    assert scenarios.exit_status(state, state.unit[unit], cell(state, where)) is status
