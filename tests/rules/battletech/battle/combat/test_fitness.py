import pytest

from rules.battletech.battle import combat
from rules.battletech.damage import Damage
from tests.rules.battletech.battle.combat.duel import Duel, wreck
from tests.rules.battletech.mechs import SCOUT, mech


@pytest.mark.parametrize(
    ("marks", "speeds"),
    [
        ({}, (7, 11, 4)),
        ({"LL": (1, 3)}, (5, 8, 4)),
        ({"LL": (0, 1), "RL": (3,)}, (3, 5, 4)),
        ({"LL": (0,), "RL": (0,)}, (0, 0, 4)),
        ({"LL": ()}, (1, 0, 4)),
        ({"LL": (), "RL": ()}, (0, 0, 0)),
        ({"LT": (), "RT": (0,)}, (7, 11, 1)),
    ],
)
def test_g18_movement_points(marks, speeds):
    unit = Duel(SCOUT).red
    assert combat.walk_mp(unit) == 7
    for where, slots in marks.items():
        wreck(unit, where, *slots)
    assert (combat.walk_mp(unit), combat.run_mp(unit), combat.jump_mp(unit)) == speeds


@pytest.mark.parametrize(
    ("where", "slots", "crippled"),
    [
        ("HD", (1,), False),
        ("HD", (1, 4), True),
        ("CT", (0,), False),
        ("CT", (3, 4), False),
        ("CT", (0, 3), True),
        ("CT", (0, 1), True),
        ("LT", (), False),
    ],
)
def test_b23_crippling_damage(where, slots, crippled):
    unit = Duel().red
    wreck(unit, where, *slots)
    assert combat.is_crippled(unit) == crippled


def test_b23_four_wounds_cripple():
    duel = Duel()
    duel.red.damage.wounds, duel.blue.damage.wounds = 3, 4
    assert (combat.is_crippled(duel.red), combat.is_crippled(duel.blue)) == (False, True)


def test_b23_five_damage_is_too_little():
    unit = Duel(mech(LT=["Medium Laser", "SRM 2", "SRM 2 Ammo"])).red
    assert (combat.firepower(unit), combat.is_crippled(unit)) == (9, False)
    unit.damage.shots[0] = 50
    assert (combat.firepower(unit), combat.is_crippled(unit)) == (5, True)


def test_a_clone_takes_its_own_damage():
    unit = Duel().red
    assert combat.walk_mp(unit) == 4
    twin = unit.clone()
    wreck(twin, "LL")
    assert (combat.walk_mp(twin), combat.walk_mp(unit), unit.damage) == (1, 4, Damage())
