import pytest

from rules.battletech import tables
from rules.battletech.battle import combat
from rules.battletech.battle.unit import Mode, Status
from rules.battletech.damage import Damage, Pilot
from tests.rules.battletech.battle.combat.duel import Duel, wreck


def test_b20_heavy_damage_adds_to_every_roll_of_the_phase():
    duel = Duel()
    duel.hit(duel.blue, "CT", 10)
    duel.hit(duel.blue, "LT", 10)
    duel.do(combat.owe_roll, duel.blue, tables.KICKED)
    duel.do(combat.end_phase, dice=[6, 6])
    assert [line.working[:8] for line in duel.lines[-2:]] == ["Needed 6"] * 2
    duel.hit(duel.blue, "RT", 16)
    duel.hit(duel.blue, "RA", 3)
    duel.do(combat.end_phase)
    assert not duel.blue.prone


@pytest.mark.parametrize(
    ("where", "slot", "number"), [("LL", [4], 6), ("LL", [2], 6), ("LL", [1], 7), ("CT", [1, 4], 8)]
)
def test_b20_a_damaged_part_counts_once(where, slot, number):
    duel = Duel()
    duel.pierce(duel.blue, where, 8, *slot)
    duel.do(combat.end_phase, dice=[number])
    assert duel.lines[-1].working.startswith(f"Needed {number}:")
    assert not duel.blue.prone


@pytest.mark.parametrize(("where", "dice"), [("LL", [12]), ("CT", [10, 1, 4, 1, 5])])
def test_b20_a_lost_leg_or_gyro_falls_with_no_roll(where, dice):
    duel = Duel()
    duel.pierce(duel.blue, where, *dice)
    duel.do(combat.end_phase, dice=[1, 6, 12])
    assert duel.blue.prone
    assert combat.can_stand(duel.blue) == (where == "LL")


@pytest.mark.parametrize(
    ("die", "facing", "where"),
    [(1, 0, "CT"), (2, 1, "RT"), (3, 2, "RT"), (4, 3, "rear"), (5, 4, "LT"), (6, 5, "LT")],
)
def test_b21_every_facing_after_a_fall(die, facing, where):
    duel = Duel()
    duel.do(combat.fall, duel.blue, dice=[die, 7, 5])
    assert duel.blue.facing == facing
    assert duel.blue.damage == (
        Damage(rear_armour={"CT": 5}) if where == "rear" else Damage(armour={where: 5})
    )


def test_g22_a_long_fall_into_water_wounds_the_pilot():
    duel = Duel()
    duel.blue.wading = 1
    duel.do(combat.fall, duel.blue, 2, on_its_back=True, dice=[7, 6, 5, 3])
    assert duel.blue.damage == Damage(rear_armour={"CT": 5, "RT": 3}, wounds=1)


def test_g22_the_first_failure_ends_the_series():
    duel = Duel()
    for cause in tables.KICKED, tables.RAMMED:
        duel.do(combat.owe_roll, duel.blue, cause)
    duel.do(combat.end_phase, dice=[6, 1, 7, 7])
    assert (duel.blue.prone, duel.blue.checks) == (True, ())


def test_g22_standing_up():
    duel = Duel()
    duel.blue.prone = True
    assert not duel.do(combat.stand_up, duel.blue, 2, dice=[4, 1, 7, 5])
    assert duel.do(combat.stand_up, duel.blue, 2, dice=[5])
    assert (duel.blue.prone, duel.blue.facing, duel.blue.tries_to_stand) == (False, 2, 2)


def test_g1_nobody_tries_to_stand_against_13():
    unit = Duel().blue
    unit.prone = True
    wreck(unit, "LL")
    wreck(unit, "CT", 3)
    assert not combat.can_stand(unit)


@pytest.mark.parametrize(
    ("where", "slot", "modes"),
    [("CT", 3, ["run", "jump"]), ("LL", 0, ["run", "jump"]), ("LL", 3, ["jump"]), ("LA", 0, [])],
)
def test_g22_rolls_after_moving_with_damage(where, slot, modes):
    unit = Duel().blue
    wreck(unit, where, slot)
    assert [mode for mode in Mode if combat.checks_after(unit, mode)] == modes


@pytest.mark.parametrize(("before", "number"), list(enumerate([3, 5, 7, 10, 11])))
def test_g21_consciousness_and_waking(before, number):
    duel = Duel()
    duel.blue.damage.wounds = before
    duel.hit(duel.blue, "HD", 1)
    duel.do(combat.end_phase, dice=[number - 1])
    duel.do(combat.wake_pilots)
    duel.state.turn += 1
    duel.do(combat.wake_pilots, dice=[number - 1])
    assert combat.is_immobile(duel.blue)
    duel.do(combat.wake_pilots, dice=[number])
    assert not duel.blue.unconscious


def test_g22_a_pilot_who_passes_out_fails_the_rolls_that_follow():
    duel = Duel()
    duel.hit(duel.blue, "HD", 1)
    duel.do(combat.owe_roll, duel.blue, tables.KICKED)
    duel.do(combat.end_phase, dice=[2, 1, 7])
    assert (duel.blue.prone, duel.blue.damage.wounds) == (True, 2)


def test_g21_the_sixth_wound_kills():
    duel = Duel()
    duel.blue.damage.wounds = 5
    duel.hit(duel.blue, "HD", 1)
    assert (duel.blue.damage.pilot, duel.blue.status) == (Pilot.DEAD, Status.DESTROYED)
