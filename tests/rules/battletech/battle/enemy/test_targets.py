from rules.battletech.battle.enemy.targets import pick_target
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.unit import Mode, Movement, Status, Target
from rules.battletech.catalogue import TRANSPORT
from tests.rules.battletech.battle.enemy.skirmish import (
    EASIEST,
    LAST,
    NEAREST,
    blue,
    red,
    rolled,
    skirmish,
)
from tests.rules.battletech.ground.fields import at


def pair(**setting):
    """Blue 1 is three hexes from Red, and Blue 2 eight."""
    return skirmish(red("0802"), blue("0805"), blue("0810", number=2), **setting)


def test_a2_the_easiest_target_counts_movement_woods_and_being_immobile():
    state = pair(hexes={"0810": "light_woods"})
    state.unit[1].movement = Movement(Mode.RUN, 5)

    assert rolled(pick_target, state, EASIEST) == (
        Target(2),
        [
            "Red rolled 1 for its target: easiest target.",
            "Red picked Blue 2: the lowest target modifier, +1.",
        ],
    )
    state.unit[1].shut_down = True
    assert rolled(pick_target, state, EASIEST)[0] == Target(1)


def test_a2_it_keeps_last_turns_target_while_that_is_in_play():
    state = pair()
    state.unit[9].target = Target(2)
    assert rolled(pick_target, state, NEAREST)[0] == Target(2)

    state.unit[2].status = Status.DESTROYED
    assert (
        rolled(pick_target, state, NEAREST)[1][1] == "Red picked Blue 1: the nearest, 3 hexes away."
    )
    assert state.unit[9].target == Target(1)


def test_a2_a_six_picks_the_last_player_to_move_or_else_the_nearest():
    state = pair()
    assert rolled(pick_target, state, LAST)[0] == Target(1)

    state.moved = (1, 2, 9)
    assert rolled(pick_target, state, LAST)[0] == Target(2)


def test_b12_ties_are_rolled_off_until_one_die_is_highest():
    target, lines = rolled(pick_target, pair(), EASIEST, 4, 4, 2, 5)

    assert target == Target(2)
    assert lines[2] == "Red rolled off a tie: 2 for Blue 1 and 5 for Blue 2."


def test_a2_the_carrier_of_the_cache_wins_a_tie():
    state = pair(mission={"scenario": Scenario.EXTRACTION, "carrier": 2})

    assert rolled(pick_target, state, EASIEST)[0] == Target(2)


def test_a2_objectives_are_candidates():
    raid = {"scenario": Scenario.BASE_RAID, "attacker": 2, "defender": 1, "base": (at("1515"),)}
    base = pair(hexes={"1515": "medium_building"}, mission=raid)
    cache = pair(mission={"scenario": Scenario.EXTRACTION, "cache": at("0804")})

    assert rolled(pick_target, base, EASIEST)[0] == Target(cell=at("1515"))
    assert rolled(pick_target, cache, NEAREST)[1][1] == (
        "Red picked the data cache: the nearest, 2 hexes away."
    )


def test_a2_a_convoy_has_a_modifier_of_0_however_fast_it_drives():
    state = skirmish(
        red("0802"),
        blue("0805", movement=Movement(Mode.WALK, 3)),
        blue("0810", sheet=TRANSPORT, number=2, movement=Movement(Mode.RUN, 8)),
        mission={"scenario": Scenario.ESCORT, "attacker": 2, "defender": 1},
    )

    assert rolled(pick_target, state, EASIEST)[0] == Target(2)
