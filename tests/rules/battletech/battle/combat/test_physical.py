import pytest
from msgspec.structs import replace

from rules.battletech.battle import combat
from rules.battletech.battle.unit import Mode, Movement, Target
from rules.battletech.tables import Chart
from rules.engine.play import IllegalOrder
from rules.working import total
from tests.rules.battletech.battle.combat.duel import Duel, wreck
from tests.rules.battletech.mechs import BRUISER, SCOUT, mech


def figures(swings):
    return [(swing.number, swing.damage) for swing in swings]


def test_b19_punches_kicks_and_hatchets():
    duel = Duel(BRUISER)
    duel.red.movement, duel.blue.movement = Movement(Mode.WALK, 1), Movement(Mode.WALK, 3)
    duel.red.heat = 24
    assert figures(duel.swings("punch", target_woods=1)) == [(8, 9), (8, 9)]
    assert figures(duel.swings("kick")) == [(5, 18), (5, 18)]
    assert figures(duel.swings("hatchet")) == [(6, 18)]


def test_g15_actuators():
    duel = Duel(mech(hands=False))
    wreck(duel.red, "LA", 1)
    wreck(duel.red, "LL", 1, 3)
    assert figures(duel.swings("punch")) == [(10, 2), (8, 3)]
    assert figures(duel.swings("kick")) == [(6, 5), (3, 10)]
    wreck(duel.red, "LA", 0)
    wreck(duel.red, "LL", 0)
    assert (len(duel.swings("punch")), duel.swings("kick")) == (1, [])


def test_b19_an_arm_that_fired_cannot_punch():
    duel = Duel()
    duel.fire("AC/5", 2)
    assert [swing.limb for swing in duel.swings("punch")] == ["LA"]


@pytest.mark.parametrize(
    ("prone", "rise", "charts"),
    [
        (False, 1, {"punch": Chart.KICK}),
        (False, -1, {"kick": Chart.PUNCH}),
        (False, 2, {}),
        (True, 0, {"kick": Chart.FULL}),
        (True, 1, {"punch": Chart.FULL}),
        (True, -1, {}),
    ],
)
def test_g15_levels(prone, rise, charts):
    duel = Duel()
    duel.blue.prone = prone
    swings = duel.swings("punch", rise=rise) + duel.swings("kick", rise=rise)
    assert {swing.manner: swing.chart for swing in swings} == charts


@pytest.mark.parametrize(("dice", "owed"), [([3, 1], (0, 1)), ([2], (1, 0))])
def test_b19_a_kick_shakes_the_target_or_else_the_kicker(dice, owed):
    duel = Duel()
    duel.do(combat.declare_swings, duel.red, duel.swings("kick")[:1])
    duel.do(combat.resolve_swings, duel.red, dice=dice)
    assert (len(duel.red.checks), len(duel.blue.checks)) == owed
    assert duel.blue.damage.points == 10 * owed[1]


def test_only_punches_come_in_pairs():
    duel = Duel()
    with pytest.raises(IllegalOrder, match="one physical attack"):
        duel.do(combat.declare_swings, duel.red, duel.swings("kick"))
    duel.do(combat.declare_swings, duel.red, duel.swings("punch", Target(cell=4)))
    assert duel.do(combat.resolve_swings, duel.red) == {4: 10}


def test_b19_a_charge():
    duel = Duel(replace(SCOUT, piloting=3), BRUISER)
    swing = combat.charge(duel.red, duel.blue, combat.Situation(), Movement(Mode.RUN, 5))
    assert figures([swing]) == [(3, 13)]
    assert not duel.do(combat.resolve_charge, duel.red, duel.blue, swing, dice=[2])
    assert duel.red.checks == duel.blue.checks == ()
    assert duel.do(combat.resolve_charge, duel.red, duel.blue, swing, dice=[3, 6, 7, 8, 6, 8])
    assert duel.blue.damage.armour == {"RT": 5, "CT": 5, "LT": 3}
    assert duel.red.damage.armour == {"RT": 5, "LT": 4}
    assert [total(combat.piloting_terms(unit)) for unit in (duel.red, duel.blue)] == [5, 7]


def test_a_90_ton_death_from_above_deals_27_in_groups():
    duel = Duel(BRUISER)
    duel.red.movement = Movement(Mode.JUMP, 3)
    swing = combat.death_from_above(duel.red, duel.blue, combat.Situation())
    dice = [8, 1, 2, 3, 4, 5, 5, 1, 1, 4, 4]
    assert duel.do(combat.resolve_death_from_above, duel.red, duel.blue, swing, dice=dice)
    assert swing.number == 8
    assert [hit.points for hit in duel.referee.events[0].harm.hits] == [5, 5, 5, 5, 5, 2]
    assert duel.red.damage.armour == {"RL": 10, "LL": 8}
    assert [total(combat.piloting_terms(unit)) for unit in (duel.red, duel.blue)] == [9, 7]
