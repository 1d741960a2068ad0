import pytest

from rules.battletech import battle
from rules.battletech.battle import orders, scenarios, withdrawal
from rules.battletech.battle.mission import Edge, Scenario
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.scenarios.sites import painted
from rules.battletech.battle.unit import Mode, Movement, Status, Target
from rules.dice import TypedDice
from tests.rules.battletech.scenarios.fields import become, cell, deployed, end_turn, winner

OPEN = "nobody yet"


@pytest.mark.parametrize("sheets", [{}, {"sheets": ()}], ids=["on screen", "with miniatures"])
@pytest.mark.parametrize(
    ("scenario", "side"), list(zip(Scenario, [None, 2, None, 1, 2], strict=True))
)
def test_b1_every_scenario_ends_with_turn_twenty(scenario, side, sheets):
    state = deployed(scenario, **sheets)
    state.turn = 19
    assert (end_turn(state), winner(state)) == ([], OPEN)
    state.turn = 20
    assert scenarios.verdict(state, turn_over=False) is None
    assert winner(state) == side
    assert scenarios.aim(state, 1).startswith(f"{scenario.label}, 20 turns.")
    assert scenarios.progress(state, 1).endswith(".")


@pytest.mark.parametrize("scenario", Scenario)
@pytest.mark.parametrize("side", [1, 2])
def test_a_side_left_alone_wins(scenario, side):
    state = deployed(scenario)
    become(state, Status.DESTROYED, *(unit.id for unit in state.opponents(side)))
    assert winner(state) == side


def test_b3_at_the_limit_a_withdrawal_counts_as_a_loss():
    state = deployed(Scenario.PITCHED_BATTLE)
    state.turn = 20
    become(state, Status.DESTROYED, 5)
    become(state, Status.WITHDRAWN, 1, 2)
    assert scenarios.verdict(state).reason == (
        "Red had lost the smaller share after 20 turns: 50 of 200 tons against 100 of 200 tons."
    )


def test_b4_the_raider_wins_when_both_buildings_fall():
    state = deployed(Scenario.BASE_RAID)
    del state.buildings[cell(state, "A-1509")]
    assert winner(state) == OPEN
    assert scenarios.objectives(state, 1) == [Target(cell=cell(state, "B-0309"))]
    assert scenarios.objectives(state, 2) == []
    assert scenarios.progress(state, 2) == "The base: rubble and CF 30."
    state.buildings.clear()
    become(state, Status.DESTROYED, 1, 2, 3, 4)
    assert winner(state) == 1


@pytest.fixture
def beside_the_cache():
    """Unit 1 arrived last turn."""
    state = deployed(Scenario.EXTRACTION)
    state.unit[1].cell = cell(state, "B-0808")
    assert end_turn(state) == []
    return state


def test_b5_a_whole_turn_picks_the_cache_up_and_the_home_edge_wins(beside_the_cache):
    state = beside_the_cache
    assert end_turn(state) == ["Unit 1 picked up the data cache."]
    assert scenarios.goal_edge(state, state.unit[1]) is Edge.WEST
    assert scenarios.objectives(state, 2) == []
    state.unit[1].cell = cell(state, "C-1605")
    assert winner(state) == OPEN
    state.unit[1].cell = cell(state, "A-0105")
    assert winner(state) == 1


def test_b5_a_unit_that_moves_or_attacks_must_wait_another_turn(beside_the_cache):
    state = beside_the_cache
    state.unit[1].movement = Movement(Mode.WALK)
    assert end_turn(state) == []
    state.unit[1].movement = Movement()
    scenarios.note_attack(Referee(state, TypedDice()), state.unit[1])
    assert end_turn(state) == []
    assert end_turn(state) == ["Unit 1 picked up the data cache."]


def test_b5_a_unit_deployed_beside_the_cache_takes_it_in_the_first_turn():
    state = deployed(Scenario.EXTRACTION)
    state.unit[1].cell = cell(state, "B-0808")
    battle.play(state, orders.Begin(), TypedDice())
    assert end_turn(state) == ["Unit 1 picked up the data cache."]


def test_b5_nobody_gets_a_cache_that_both_sides_reach_for():
    state = deployed(Scenario.EXTRACTION)
    state.unit[1].cell, state.unit[5].cell = cell(state, "B-0808"), cell(state, "B-0809")
    end_turn(state)
    assert end_turn(state) == ["Both sides reached for the data cache, so nobody got it."]


@pytest.mark.parametrize(
    "mishap", [("status", Status.DESTROYED), ("shut_down", True), ("unconscious", True)]
)
def test_b5_a_disabled_carrier_drops_the_cache_in_its_own_hex(beside_the_cache, mishap):
    state = beside_the_cache
    end_turn(state)
    state.unit[1].cell = cell(state, "A-1205")
    setattr(state.unit[1], *mishap)
    assert end_turn(state) == ["Unit 1 dropped the data cache at A-1205."]
    assert end_turn(state) == []
    assert [(each.icon, each.square) for each in scenarios.markers(state)] == [("cache", (11, 4))]


@pytest.mark.parametrize(
    ("status", "wiped_out", "side"),
    [(Status.ESCAPED, (5, 6, 7, 8, 12, 13), 2), (Status.DESTROYED, (1, 2, 3, 4), 1)],
)
def test_b6_three_transports_decide_it_whoever_is_left(status, wiped_out, side):
    state = deployed(Scenario.ESCORT)
    become(state, status, 9, 10)
    assert winner(state) == OPEN
    become(state, status, 11)
    become(state, Status.DESTROYED, *wiped_out)
    assert winner(state) == side


def test_b6_a_transport_with_no_route_counts_as_destroyed():
    state = deployed(Scenario.ESCORT)
    state.reshape(painted(state.board, dict.fromkeys(range(48, 64), "heavy_woods")))
    withdrawal.check_crippled(Referee(state, TypedDice()))
    assert scenarios.progress(state, 1) == "Of 5 transports, 0 through and 2 destroyed."


def test_b7_half_of_the_trapped_force_must_get_through():
    state = deployed(Scenario.BREAKTHROUGH)
    become(state, Status.ESCAPED, 1)
    assert winner(state) == OPEN
    become(state, Status.WITHDRAWN, 2, 3, 4)
    assert winner(state) == 2
    become(state, Status.ESCAPED, 2)
    assert winner(state) == 1
