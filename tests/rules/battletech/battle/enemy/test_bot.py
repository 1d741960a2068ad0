from random import Random

import pytest

from benchmarks import sorties
from rules import hexes
from rules.battletech import battle, sample
from rules.battletech.battle.mission import LAST_TURN, Scenario
from rules.battletech.battle.orders import ByTables, Pass
from rules.battletech.battle.state import Phase
from rules.battletech.battle.unit import Target
from rules.battletech.catalogue import TRANSPORT
from rules.engine.codec import encode, replay
from rules.engine.play import IllegalOrder, Temperament
from tests.rules.battletech.battle.enemy.skirmish import blue, red, skirmish
from tests.rules.battletech.ground.fields import at
from tests.rules.battletech.mechs import GUNSHIP


def blues_order(state, phase, temperament=Temperament.BALANCED):
    state.phase, state.acting = phase, 1
    return battle.choose(state, Random(1), temperament)


def test_a1_an_army_of_the_tables_rolls_for_its_units_in_roster_order():
    state = skirmish(red("0802"), red("0402", number=8), blue("0815"))

    assert battle.choose(state, Random(1)) == ByTables(8)
    assert battle.choose(state, Random(1), unit=9) == ByTables(9)
    with pytest.raises(IllegalOrder, match="other side"):
        battle.choose(state, Random(1), unit=1)


@pytest.mark.parametrize(
    ("temperament", "most"),
    [(Temperament.CAUTIOUS, 4), (Temperament.BALANCED, 7), (Temperament.RECKLESS, 13)],
)
def test_each_temperament_fires_up_to_its_own_heat(temperament, most):
    state = skirmish(red("0802"), blue("0805", sheet=GUNSHIP))
    order = blues_order(state, Phase.WEAPONS, temperament)
    left = sum(GUNSHIP.mounts[aim.mount].weapon.heat for aim in order.aims) - GUNSHIP.heat_sinks

    assert most - 4 < left <= most


def test_it_shoots_the_convoy_before_its_escort():
    state = skirmish(
        red("0803"),
        red("0703", sheet=TRANSPORT, number=8),
        blue("0806"),
        mission={"scenario": Scenario.ESCORT},
    )

    assert {aim.target for aim in blues_order(state, Phase.WEAPONS).aims} == {Target(8)}


def test_it_runs_to_the_cache_and_then_keeps_still():
    mission = {"scenario": Scenario.EXTRACTION, "cache": at("0816")}
    far = skirmish(red("0802"), blue("0810", 3), mission=mission)
    near = skirmish(red("0812"), blue("0815"), mission=mission | {"beside": (1,)})

    assert hexes.distance(blues_order(far, Phase.MOVEMENT).square, (7, 15)) == 1
    assert blues_order(near, Phase.MOVEMENT) == blues_order(near, Phase.WEAPONS) == Pass(1)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("scenario", Scenario)
def test_bots_finish_a_mission_soundly_and_it_replays(scenario, seed):
    state = sorties.mission(scenario, seed)
    opening, steps = encode(state), []
    for events in sorties.fight(state, seed):
        sorties.check_places(state)
        steps.append(encode(events))
        for event in events:
            battle.describe(state, event)
    battle.check(state)

    assert state.mission.scenario is scenario
    assert state.result
    assert state.turn <= LAST_TURN
    assert replay(battle, opening, steps) == state


def test_either_side_can_win_the_sample():
    winners = set()
    for seed in range(6):
        state = battle.start(sample.setup())
        list(sorties.fight(state, seed))
        winners.add(state.result.winner)

    assert {1, 2} <= winners


def test_a_convoy_waits_behind_its_escort_until_time_runs_short():
    state = skirmish(
        red("0817"),
        blue("0801", 3, TRANSPORT),
        blue("0101", number=2),
        mission={"scenario": Scenario.ESCORT, "attacker": 2, "defender": 1},
    )
    assert blues_order(state, Phase.MOVEMENT) == Pass(1)

    state.turn = LAST_TURN - 3
    assert blues_order(state, Phase.MOVEMENT).square == (7, 8)
