from random import Random

import pytest

from rules.azgaar import battle
from rules.azgaar.battle.luck import Luck
from rules.azgaar.battle.orders import Open
from rules.azgaar.battle.phases import next_phases
from rules.dice import RandomDice
from rules.engine.codec import encode, replay
from rules.engine.play import Decision
from rules.engine.simulation import Simulation
from tests.rules.azgaar.battle.fields import (
    MEETINGS,
    Loaded,
    fight,
    meeting,
    opened,
    phases,
    put_in,
    regiment,
)


@pytest.mark.parametrize(
    ("kind", "name", "first"),
    [
        ("field", "Battle of Weir", "skirmish/skirmish"),
        ("naval", "Naval Battle of Weir", "shelling/shelling"),
        ("siege", "Siege of Weir", "blockade/bombardment"),
        ("ambush", "Weir Ambush", "shock/surprise"),
        ("landing", "Weir Landing", "landing/defense"),
        ("air", "Weir Air Battle", "maneuvering/maneuvering"),
    ],
)
def test_each_type_opens_with_its_name_and_phases(kind, name, first):
    state = opened(kind)

    assert (state.type, state.name, phases(state)) == (kind, name, first)


def test_a_forest_hides_an_ambush_only_one_time_in_ten():
    state = meeting([regiment(1, infantry=10)], [regiment(2, infantry=10)], biome=6)
    battle.play(state, Open(), Loaded(0.1))

    assert state.type == "field"


# The type, the phases before, the rounds fought, the two morales, the ratio, the draw, the result.
CHOICES = """
field   skirmish/skirmish       2 90 90 1    0.59 skirmish/skirmish
field   skirmish/skirmish       2 90 90 1    0.61 melee/melee
field   melee/melee             2 10 90 1    0.59 retreat/pursue
field   melee/melee             2 10 90 1    0.61 melee/melee
field   melee/melee             2 90 10 1    0.59 pursue/retreat
field   retreat/pursue          2 90 90 1    0.99 retreat/pursue
ambush  shock/surprise          2 90 90 1    0.59 shock/surprise
ambush  shock/surprise          2 90 90 1    0.61 melee/melee
ambush  pursue/retreat          2 90 90 1    0.99 pursue/retreat
air     maneuvering/maneuvering 4 90 90 1    0.59 maneuvering/maneuvering
air     maneuvering/maneuvering 4 90 90 1    0.61 dogfight/dogfight
air     dogfight/dogfight       4 90 0  1    0.99 pursue/retreat
air     retreat/pursue          4 90 90 1    0.99 retreat/pursue
naval   shelling/shelling       1 90 90 0.49 0.5  withdrawal/chase
naval   shelling/shelling       1 90 90 2.01 0.5  chase/withdrawal
naval   shelling/shelling       5 90 90 1    0.39 boarding/boarding
naval   shelling/shelling       5 90 90 1    0.41 shelling/shelling
naval   boarding/boarding       5 90 90 9    0.99 boarding/boarding
naval   withdrawal/chase        5 90 90 9    0.99 withdrawal/chase
siege   blockade/sheltering     1 15 90 0.9  0.49 retreat/pursue
siege   blockade/sheltering     1 90 0  1    0.99 looting/surrendering
siege   blockade/sheltering     1 90 90 2    0.49 storming/defense
siege   storming/defense        1 90 90 1    0.1  blockade/sheltering
siege   blockade/sheltering     1 90 90 1    0.89 bombardment/bombardment
siege   blockade/sheltering     1 90 90 1    0.91 blockade/sheltering
siege   blockade/sheltering     1 90 90 1    0.24 bombardment/sortie
siege   blockade/sortie         1 90 90 1    0.24 bombardment/bombardment
siege   looting/surrendering    1 90 90 1    0.5  looting/surrendering
landing landing/defense         0 90 90 1    0.51 landing/shock
landing landing/shock           1 90 90 1    0.49 melee/shock
landing landing/shock           1 90 90 1    0.51 landing/shock
landing melee/shock             2 90 90 1    0.5  melee/melee
landing melee/melee             2 20 90 1    0.49 flee/pursue
landing melee/melee             2 90 10 1    0.59 pursue/retreat
landing flee/pursue             3 90 90 1    0.29 flee/pursue
landing flee/pursue             3 90 90 1    0.31 flee/waiting
"""


@pytest.mark.parametrize("row", CHOICES.strip().splitlines())
def test_phases_follow_the_rule_book(row):
    kind, before, rounds, *figures, draw, after = row.split()
    state = opened(kind)
    put_in(state, before)
    state.fought = [state.phases] * int(rounds)
    state.attackers.morale, state.defenders.morale, state.attackers.power = map(float, figures)
    state.defenders.power = 1

    chosen = next_phases(state, state.type, Luck(state, Loaded(float(draw))))

    assert "/".join(chosen) == after


def test_a_round_with_several_regiments_a_side_worked_by_hand():
    attackers = [regiment(1, archers=1000, supply=100), regiment(2, archers=3000, supply=400)]
    state = meeting(attackers, [regiment(3, archers=600), regiment(4, archers=400)])
    battle.play(state, Open(), Loaded(faces=[2, 2]))

    # 4,000 × 2.4 ÷ 100, against a quarter of it. The mean supply of 250 costs 5.
    assert (state.attackers.power, state.defenders.power) == pytest.approx((96, 24))
    assert (state.attackers.morale, state.defenders.morale) == (95, 50)

    fight(state)

    # A toll of 0.5 × 0.1, shared 1 to 4.
    assert [unit.strength for unit in state.units] == [990, 2970, 576, 384]
    assert (state.attackers.morale, state.defenders.morale) == pytest.approx((93, 45))


def test_sides_with_no_power_are_not_destroyed_and_have_a_morale():
    sailors = [[regiment(number, naval=True, infantry=100)] for number in (1, 2)]
    state = meeting(*sailors)
    battle.play(state, Open(), Loaded())
    fight(state)

    assert (state.attackers.power, state.attackers.morale, state.attackers.strength) == (0, 99, 100)
    assert battle.pending(state).actions[0].label == "Fight round 2"


@pytest.mark.parametrize("kind", MEETINGS)
@pytest.mark.parametrize("seed", range(5))
def test_auto_play_ends_and_its_events_alone_replay_it(kind, seed):
    state, rng = opened(kind), Random(seed)
    opening, steps = encode(state), []
    while isinstance(battle.pending(state), Decision):
        events = battle.play(state, battle.choose(state, rng), RandomDice(rng))
        steps.append(encode(events))
        battle.check(state)
        assert any(battle.describe(state, event) for event in events)

    assert battle.turn(state) <= 30
    assert replay(battle, opening, steps) == state


def test_the_sample_is_an_even_battle():
    tally, _ = Simulation(battle, battle.start(battle.sample()), "even").fight(range(200))

    assert 20 < min(tally.wins.values()) <= max(tally.wins.values()) < 140
