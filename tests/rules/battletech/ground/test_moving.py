import pytest

from rules.battletech.battle.unit import Mode
from rules.battletech.ground import (
    NO_ROUTE,
    Mover,
    costs_to,
    gaps,
    ground_of,
    jump_onto,
    move_to,
    reach,
    run_ups,
    ways_out,
)
from rules.battletech.terrain import collapsed
from tests.rules.battletech.ground.fields import at, field, jumble

WALK, RUN, JUMP = Mode.WALK, Mode.RUN, Mode.JUMP


def mech(where="0808", **changes):
    return Mover(at(where), **{"facing": 0, "walk": 6, "run": 9, "jump": 3} | changes)


def go(hexes, mode, to, facing=0, **changes):
    return move_to(field(hexes), mech(**changes), mode, at(to), facing)


def cells(*names):
    return frozenset(map(at, names))


@pytest.mark.parametrize(
    ("ahead", "mp", "modifiers"),
    [
        *((key, 1, []) for key in ("clear", "paved", "road", "shallows")),
        ("rough", 2, []),
        ("rubble", 2, [0]),
        ("light_woods", 2, []),
        ("heavy_woods", 3, []),
        ("water", 3, [-1]),
        ("deep_water", 6, [0]),
        (1, 2, []),
        (-2, 3, []),
        (("heavy_woods", 2), 5, []),
    ],
)
def test_g7_the_cost_of_a_step(ahead, mp, modifiers):
    move = go({"0807": ahead}, WALK, "0807")
    assert (move.mp, [roll.modifier for roll in move.psrs], move.hexes) == (mp, modifiers, 1)


def test_g7_depth_three():
    ground = field({"0808": "deep_water", "0807": "deep_water"}, depth={"0807": 3})
    move = move_to(ground, mech(), WALK, at("0807"), 0)
    assert (move.mp, move.psrs[0].modifier) == (5, 1)


@pytest.mark.parametrize("ahead", [3, -3, "light_building", "impassable", "void"])
def test_g7_what_cannot_be_entered(ahead):
    for mode in (WALK, RUN):
        assert at("0807") not in {move.cell for move in reach(field({"0807": ahead}), mech(), mode)}


def test_g7_no_running_into_water():
    assert go({"0807": "water"}, RUN, "0807") is None
    assert go({"0808": "water"}, RUN, "0807").mp == 2


@pytest.mark.parametrize(("start", "mp"), [("road", 1), ("paved", 3)])
def test_g7_a_road_through_woods_helps_only_from_a_road(start, mp):
    ground = field({"0808": start, "0807": "heavy_woods"}, road={"0807": 1})
    assert move_to(ground, mech(), WALK, at("0807"), 0).mp == mp


def test_g23_a_building_falls_to_rubble():
    ground = field({"0807": "medium_building", "0101": "heavy_building"}, cf={"0807": 30})
    assert ground.buildings == {at("0807"): 30, at("0101"): 90}
    fallen = ground_of(collapsed(ground.board, at("0807")))
    assert (fallen.buildings, fallen.top[at("0807")]) == ({at("0101"): 90}, 0)
    assert move_to(fallen, mech(), WALK, at("0807"), 0).mp == 2


def test_g5_turns_cost_one_each():
    assert [go({}, WALK, "0808", facing).mp for facing in range(1, 6)] == [1, 2, 3, 2, 1]
    move = go({}, WALK, "0907", 1)
    assert [step.step for step in move.steps] == ["start", "ahead", "right", "ahead"]
    assert move.path == (at("0808"), at("0807"), at("0907"))


def test_g5_spending_nothing_is_standing_still():
    assert go({}, WALK, "0808") is None
    (move,) = reach(field(), mech(), Mode.STAND)
    assert (move.cell, move.facing, move.mp) == (at("0808"), 0, 0)


def test_g5_reversing_is_only_at_a_walk_and_on_the_level():
    assert go({}, WALK, "0810").mp == 2
    assert go({}, RUN, "0810").mp == 8
    assert go({"0809": 1}, WALK, "0809", walk=4) is None


def test_g5_hexes_count_from_the_last_switch_of_direction():
    # The only way is two ahead, a turn, and one back.
    walls = dict.fromkeys(["0708", "0709", "0908", "0909", "0907", "0809"], "impassable")
    move = go(walls, WALK, "0707", 1, walk=4)
    assert (move.mp, move.hexes, len(move.path)) == (4, 1, 4)


def test_g5_friends_are_passed_and_enemies_are_not():
    assert go({}, WALK, "0806", friends=cells("0807")).mp == 2
    assert go({}, WALK, "0807", friends=cells("0807")) is None
    assert go({}, WALK, "0806", enemies=cells("0807"), walk=4) is None


def test_g5_the_minimum_move_is_one_step_at_a_run():
    woods = {"0807": ("heavy_woods", 1)}
    assert go(woods, WALK, "0807", walk=1, run=2) is None
    assert go(woods, RUN, "0807", walk=1, run=2).hexes == 1
    assert go(woods, RUN, "0807", 1, walk=1, run=2) is None
    assert go(woods, RUN, "0807", walk=0, run=0) is None
    assert go(woods, RUN, "0807", walk=2, run=3, spent=2) is None
    assert go({"0807": 3}, RUN, "0807", walk=1, run=2) is None
    assert go({"0807": "water"}, RUN, "0807", walk=1, run=2).psrs


def test_g5_leaving_the_map_costs_one():
    ground = field()
    north = ground.edges["north"]
    move = ways_out(ground, mech("0803", walk=3), WALK, north)[0]
    assert (move.mp, move.cell, move.step) == (3, at("0801"), "leave")
    assert ways_out(ground, mech("0803", walk=2), WALK, north) == []
    assert ways_out(ground, mech("0801"), WALK, north)[0].mp == 1
    assert ways_out(ground, mech("0801", prone=True), WALK, north) == []


def test_g22_the_prone_only_turn_and_the_risen_face_any_way():
    assert {move.cell for move in reach(field(), mech(prone=True), WALK)} == {at("0808")}
    assert go({}, WALK, "0808", 3, spent=2, any_facing=True).mp == 2
    assert go({}, WALK, "0812", 3, spent=2, any_facing=True).mp == 6
    assert go({}, WALK, "0808", 3, walk=1, spent=2, any_facing=True).mp == 2


def test_g6_a_jump_reaches_every_hex_in_range_in_any_facing():
    assert len(reach(field(), mech(), JUMP)) == (6 + 12 + 18) * 6
    move = go({"0807": "heavy_woods", "0805": ("rubble", 3)}, JUMP, "0805", 4)
    assert (move.mp, move.hexes, len(move.psrs)) == (3, 3, 1)


def test_g6_some_shortest_path_must_be_low_enough():
    assert go({"0807": 3}, JUMP, "0806")
    assert go({"0807": 4}, JUMP, "0806") is None
    assert go({"0807": ("heavy_building", 1)}, JUMP, "0806") is None
    assert go({"0908": 4}, JUMP, "1008")
    assert go({"0908": 4, "0909": 4}, JUMP, "1008") is None


def test_g6_no_jump_from_prone_or_water_or_onto_a_building_or_unit():
    assert go({}, JUMP, "0806", prone=True) is None
    assert go({"0808": "water"}, JUMP, "0806") is None
    assert go({"0806": "light_building"}, JUMP, "0806") is None
    assert go({}, JUMP, "0806", enemies=cells("0806")) is None
    assert jump_onto(field(), mech(enemies=cells("0806")), JUMP, at("0806")).hexes == 2


@pytest.mark.parametrize(
    ("ahead", "mp"),
    [("light_woods", 2), ("rubble", 2), (1, 3), (2, None), ("heavy_woods", None), ("water", None)],
)
def test_g24_a_transports_step(ahead, mp):
    move = go({"0807": ahead}, WALK, "0807", vehicle=True)
    assert (move and (move.mp, move.psrs)) == (mp and (mp, ()))


def test_g15_a_charge_needs_the_mp_to_enter_the_targets_hex():
    target = at("0804")
    charger = mech(walk=3, run=4, enemies=cells("0804"))
    (move,) = run_ups(field(), charger, RUN, target)
    assert (move.cell, move.hexes) == (at("0805"), 3)
    assert run_ups(field({"0804": "light_woods"}), charger, RUN, target) == []
    assert run_ups(field({"0804": 2}), mech(run=6, enemies=cells("0804")), RUN, target) == []
    assert run_ups(field(), charger, JUMP, target) == []


def test_a4_gaps_go_round_cliffs_or_are_plain_distance():
    assert gaps(field(), at("0804"))[at("0808")] == 3
    assert gaps(field({"0807": 5}), at("0804"))[at("0808")] == 4
    pit = field({"0808": -5})
    assert costs_to(pit, pit.edges["north"])[at("0808")] == NO_ROUTE
    assert gaps(pit, at("0804"))[at("0808")] == 4


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_trying_every_sequence_of_steps(seed):
    ground, least = jumble(seed), {}

    def wander(cell, facing, mp):
        if mp > 6 or least.get((cell, facing), 7) <= mp:
            return
        least[cell, facing] = mp
        for turn in (1, 5):
            wander(cell, (facing + turn) % 6, mp + 1)
        for heading in (facing, (facing + 3) % 6):
            near, cost = ground.neighbours[cell][heading], ground.mech_costs[cell * 6 + heading]
            if cost and (heading == facing or ground.floor[near] == ground.floor[cell]):
                wander(near, facing, mp + cost)

    wander(40, 0, 0)
    del least[40, 0]
    moves = reach(ground, Mover(40, 0, 6, 9), WALK)
    assert {(move.cell, move.facing): move.mp for move in moves} == least
