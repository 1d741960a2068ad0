"""The Trooper walks 4 and runs 6. The Scout walks 7, runs 11 and jumps 4."""

from random import Random

import pytest
from msgspec.structs import replace

from rules import hexes
from rules.battletech import battle
from rules.battletech.battle.enemy import move_by_tables
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.orders import ByTables, Charge, Leave, Pass, StandUp
from rules.battletech.battle.state import Go
from rules.battletech.battle.unit import Mode, Status
from rules.battletech.damage import Damage
from rules.battletech.record_sheet import Location
from rules.dice import RandomDice
from rules.engine.play import Decision
from tests.rules.battletech.battle.enemy.skirmish import (
    NEAREST,
    N,
    S,
    blue,
    name,
    red,
    rolled,
    skirmish,
)
from tests.rules.battletech.ground.fields import at
from tests.rules.battletech.mechs import SCOUT, TROOPER

STAY, WALK, RUN = 1, 2, 5
FALL_BACK, KEEP_DISTANCE, FLANK, FLANK_RUNNING = (1, 2), (1, 4), (4, 5), (4, 6)
CRIPPLED = Damage(wounds=4)


def move(state, *faces):
    order, _ = rolled(move_by_tables, state, NEAREST, *faces)
    return order.mode, name(order.square), order.facing


def row(number, terrain, but=()):
    return {f"{column:02}{number:02}": terrain for column in range(1, 17) if column not in but}


def test_b13_it_stays_walks_or_runs_at_its_target():
    state = skirmish(red("0802"), blue("0815"))

    assert rolled(move_by_tables, state, NEAREST, STAY)[0] == Pass(9)
    assert move(state, WALK) == (Mode.WALK, "0806", S)
    assert move(state, RUN) == (Mode.RUN, "0808", S)


def test_b14_the_log_gives_both_dice_and_what_they_meant():
    state = skirmish(red("0802"), blue("0815"), extended_movement=True)

    assert rolled(move_by_tables, state, NEAREST, 2, 3)[1][2] == (
        "Red rolled 2 for its mood: passive, and 3 for its move: fall back to cover, running."
    )


def test_a4_an_advance_goes_round_a_cliff():
    state = skirmish(red("0806"), blue("0809"), hexes=row(7, 3, but=(14,)))

    assert int(move(state, WALK)[1][:2]) > 8


def test_a4_it_jumps_only_to_do_better_and_within_its_sinks():
    def scout(terrain, **sheet):
        return skirmish(red("0805", sheet=replace(SCOUT, **sheet)), blue("0815"), hexes=terrain)

    woods = row(6, "heavy_woods") | row(7, "heavy_woods") | row(8, "heavy_woods")

    assert move(scout({}), WALK)[:2] == (Mode.WALK, "0812")
    assert move(scout(woods), WALK)[:2] == (Mode.JUMP, "0809")
    assert move(scout(woods, heat_sinks=2), WALK)[0] is Mode.WALK


def test_a4_a_run_becomes_a_walk_where_that_gets_farther():
    state = skirmish(red("0805"), blue("0815"), hexes=row(6, "water"))

    assert move(state, RUN)[:2] == (Mode.WALK, "0806")


def test_a4_it_does_not_end_under_water():
    state = skirmish(
        red("0805", sheet=replace(TROOPER, walk=6)), blue("0815"), hexes=row(6, "deep_water")
    )

    assert rolled(move_by_tables, state, NEAREST, WALK)[0] == Pass(9)


def test_a4_it_charges_only_a_target_that_has_moved():
    state = skirmish(red("0802"), blue("0808"))
    assert move(state, RUN) == (Mode.RUN, "0807", S)

    state.unit[1].acted = True
    assert rolled(move_by_tables, state, NEAREST, RUN)[0] == Charge(9, 1, Mode.RUN, (7, 6))


def test_a4_it_falls_back_into_cover_without_turning_its_back():
    state = skirmish(
        red("0808"), blue("0812"), hexes={"0807": "heavy_woods"}, extended_movement=True
    )

    # Behind the wood is as well covered as in it, and farther.
    assert move(state, *FALL_BACK) == (Mode.WALK, "0806", S)


def test_a4_it_keeps_the_distance_on_the_move():
    state = skirmish(red("0804", sheet=SCOUT), blue("0810"), extended_movement=True)
    order, _ = rolled(move_by_tables, state, NEAREST, *KEEP_DISTANCE)

    assert hexes.distance(order.square, (7, 9)) == 6
    assert hexes.distance(order.square, (7, 3)) >= 3


def test_a4_a_flank_ends_behind_the_target_and_facing_it():
    state = skirmish(red("0807", sheet=SCOUT), blue("0809"), extended_movement=True)
    _, where, facing = move(state, *FLANK_RUNNING)

    assert where == "0810"
    assert facing in {5, N, 1}


def test_a4_a_flank_on_a_building_is_an_advance():
    raid = {"scenario": Scenario.BASE_RAID, "attacker": 2, "defender": 1, "base": (at("0810"),)}
    state = skirmish(
        red("0802"),
        blue("1617"),
        hexes={"0810": "medium_building"},
        mission=raid,
        extended_movement=True,
    )

    assert move(state, *FLANK) == (Mode.WALK, "0806", S)


def test_a3_a_helpless_unit_rolls_nothing():
    assert rolled(move_by_tables, skirmish(red("0802", shut_down=True), blue("0815"))) == (
        Pass(9),
        [],
    )


def test_a3_it_stands_to_face_its_target_and_goes_on_with_the_same_dice():
    state = skirmish(red("0802", N, prone=True), blue("0815"))
    assert rolled(move_by_tables, state, NEAREST, RUN)[0] == StandUp(9, Mode.RUN, S)

    state.unit[9].prone, state.go = False, Go(9, Mode.RUN, 2)
    order, lines = rolled(move_by_tables, state)
    assert (name(order.square), lines) == ("0806", [])


@pytest.mark.parametrize(("piloting", "stands"), [(10, True), (11, False)])
def test_a3_it_stays_down_above_10_and_turns_to_its_target(piloting, stands):
    state = skirmish(red("0802", N, replace(TROOPER, piloting=piloting), prone=True), blue("0815"))
    order, _ = rolled(move_by_tables, state, NEAREST, WALK)

    assert (isinstance(order, StandUp), order.facing) == (stands, S)


def test_a3_it_stays_by_a_cache_that_is_its_target():
    mission = {"scenario": Scenario.EXTRACTION, "cache": at("0803")}

    assert rolled(move_by_tables, skirmish(red("0802"), blue("0815"), mission=mission), NEAREST)[
        0
    ] == Pass(9)


def test_a3_a_breakthrough_attacker_leaves_as_soon_as_it_can_with_no_movement_roll():
    mission = {"scenario": Scenario.BREAKTHROUGH, "attacker": 2, "defender": 1}

    assert move(skirmish(red("0807", N), blue("0115"), mission=mission))[:2] == (Mode.RUN, "0801")
    near = skirmish(red("0806", N), blue("0115"), mission=mission)
    assert rolled(move_by_tables, near, NEAREST)[0] == Leave(9, Mode.RUN, (7, 0))


def turns(state, seed=1):
    """Red's hex as each turn begins, while Blue stands idle."""
    dice, places = RandomDice(Random(seed)), {}
    while isinstance(pending := battle.pending(state), Decision):
        places.setdefault(state.turn, state.unit[9].cell)
        order = pending.routine or (ByTables(9) if pending.army == 2 else Pass(1))
        battle.play(state, order, dice)
    return list(places.values())


def test_a_wounded_pilot_nears_home_every_turn_and_leaves_only_there():
    state = skirmish(red("0116", damage=CRIPPLED), blue("1617"))
    rows = [cell // 16 for cell in turns(state)]

    assert rows == sorted(set(rows), reverse=True)
    assert rows[-1] < TROOPER.run
    assert state.unit[9].status is Status.WITHDRAWN


def test_a_unit_with_1_mp_turns_round_and_gets_home():
    state = skirmish(red("0804", sheet=replace(TROOPER, walk=1), damage=CRIPPLED), blue("1617"))
    turns(state)

    assert state.unit[9].status is Status.WITHDRAWN


@pytest.mark.parametrize("scenario", [Scenario.ESCORT, Scenario.BREAKTHROUGH])
def test_defenders_who_stand_fast_still_roll_to_move(scenario):
    state = skirmish(red("0802", damage=CRIPPLED), blue("0815"), mission={"scenario": scenario})

    assert move(state, WALK) == (Mode.WALK, "0806", S)


def test_the_battle_ends_though_a_mech_with_one_leg_and_a_hit_gyro_never_stands():
    lost = Damage(
        structure={Location.LL: TROOPER.structure[Location.LL]}, slots={Location.CT: (3,)}
    )
    state = skirmish(red("0101", prone=True, damage=lost), blue("1617"))

    assert rolled(move_by_tables, battle.clone(state), NEAREST)[1][2] == (
        "Red stayed down, as it cannot stand."
    )
    assert len(turns(state)) == 20
    assert (state.unit[9].prone, state.unit[9].damage.wounds) == (True, 0)
