import pytest

from rules.battletech.battle import combat
from rules.battletech.battle.unit import Status
from rules.battletech.catalogue import TRANSPORT
from rules.battletech.damage import Damage, Pilot
from rules.battletech.ground import Side
from rules.battletech.tables import Chart
from tests.rules.battletech.battle.combat.duel import Duel, wreck
from tests.rules.battletech.mechs import mech

FRONT = "CT RA RA RL RT CT LT LL LA LA HD"
ROWS = {
    Side.LEFT: ("LT LL LA LA LL LT CT RT RA RL HD", "LT LT CT LA LA HD"),
    Side.FRONT: (FRONT, "LA LT CT RT RA HD"),
    Side.REAR: (FRONT, "LA LT CT RT RA HD"),
    Side.RIGHT: ("RT RL RA RA RL RT CT LT LA LL HD", "RT RT CT RA RA HD"),
}


def struck(side, chart, *dice):
    duel = Duel()
    duel.do(combat.take_hit, duel.blue, [1], side, chart=chart, dice=dice)
    (where,) = duel.blue.damage.armour | duel.blue.damage.rear_armour
    assert bool(duel.blue.damage.rear_armour) == (side is Side.REAR and where.endswith("T"))
    return where


@pytest.mark.parametrize("side", Side)
def test_b17_every_location_roll(side):
    rolls = [(2, 7), *((roll,) for roll in range(3, 13))]
    assert [struck(side, Chart.FULL, *dice) for dice in rolls] == ROWS[side][0].split()


@pytest.mark.parametrize("side", Side)
def test_b18_every_punch_location(side):
    assert [struck(side, Chart.PUNCH, die) for die in range(1, 7)] == ROWS[side][1].split()


def test_g17_damage_never_passes_inward_to_an_arm():
    duel = Duel(blue=mech(armour=1))
    duel.hit(duel.blue, "LL", 2 * (1 + 12))
    assert str(duel.lines[-1]).endswith(
        "passed inward to the left torso. That destroyed the left torso and left arm."
    )


def test_b18_every_kick_location():
    for side in Side.FRONT, Side.REAR:
        assert [struck(side, Chart.KICK, die) for die in range(1, 7)] == ["RL"] * 3 + ["LL"] * 3
    assert (struck(Side.LEFT, Chart.KICK), struck(Side.RIGHT, Chart.KICK)) == ("LL", "RL")


@pytest.mark.parametrize(("again", "where"), [(10, "LA"), (2, "CT")])
def test_b25_a_floating_critical_moves_the_damage_too(again, where):
    duel = Duel(floating_criticals=True)
    slot = [1, 1] if where == "CT" else [1]
    duel.do(combat.take_hit, duel.blue, [5], dice=[2, again, 8, *slot])
    assert (duel.blue.damage.armour, duel.blue.damage.slots) == ({where: 5}, {where: (0,)})


def test_g17_damage_passes_inward_through_rear_armour():
    duel = Duel(blue=mech())
    duel.hit(duel.blue, "LA", 8 + 8 + 5 + 2, 7, side=Side.REAR)
    assert duel.blue.damage == Damage(
        armour={"LA": 8}, rear_armour={"LT": 5}, structure={"LA": 8, "LT": 2}
    )


def test_g17_a_side_torso_takes_its_arm_and_later_hits_go_to_the_centre():
    duel = Duel(blue=mech(LA=["Medium Laser"]))
    duel.hit(duel.blue, "LT", 24)
    duel.hit(duel.blue, "LA", 3)
    assert (duel.blue.damage.structure, duel.blue.damage.armour["CT"]) == ({"LT": 12, "LA": 8}, 3)
    assert combat.working_weapons(duel.blue) == []


@pytest.mark.parametrize(("engine_slots", "status"), [(2, Status.ACTIVE), (3, Status.DESTROYED)])
def test_g18_engine_slots_in_a_lost_torso_are_hits(engine_slots, status):
    duel = Duel(blue=mech(LT=["Engine"] * engine_slots))
    duel.hit(duel.blue, "LT", 24)
    assert duel.blue.status is status


@pytest.mark.parametrize(("roll", "count"), list(enumerate([0] * 6 + [1, 1, 2, 2, 3], start=2)))
def test_g18_every_critical_roll(roll, count):
    duel = Duel(blue=mech(LT=["Heat Sink"] * 6))
    duel.pierce(duel.blue, "LT", roll, *range(1, count + 1))
    assert combat.cooling(duel.blue) == 10 - count


def test_g18_a_slot_is_rolled_again_until_it_can_be_hit():
    duel = Duel()
    wreck(duel.blue, "CT", 0)
    duel.pierce(duel.blue, "CT", 8, 3, 1, 6, 6, 4, 5)
    assert duel.blue.damage.slots == {"CT": (0, 10)}


def test_g18_a_12_blows_a_limb_off_with_no_transfer():
    duel = Duel()
    duel.pierce(duel.blue, "RA", 12)
    assert (duel.blue.damage.structure, duel.blue.damage.armour) == ({"RA": 8}, {"RA": 16})


def test_g18_criticals_pass_inward_only_if_there_was_no_slot_when_the_phase_began():
    duel = Duel(blue=mech(LT=["Heat Sink"]))
    duel.pierce(duel.blue, "LT", 10)
    duel.pierce(duel.blue, "LT", 8)
    assert duel.blue.damage.slots == {"LT": (0,)}
    duel.do(combat.end_phase)
    duel.pierce(duel.blue, "LT", 8, 1, 1)
    assert duel.blue.damage.slots == {"LT": (0,), "CT": (0,)}


def test_g18_a_cockpit_hit_kills():
    duel = Duel()
    duel.pierce(duel.blue, "HD", 8, 3)
    assert (duel.blue.damage.pilot, duel.blue.status) == (Pilot.DEAD, Status.DESTROYED)


def test_g19_an_explosion_that_reaches_the_centre_kills_a_pilot_still_aboard():
    duel = Duel(mech(LT=["LRM 10 Ammo"]))
    duel.pierce(duel.red, "LT", 8)
    assert "Red had its LRM 10 ammunition explode, for 120 damage." in map(str, duel.lines)
    assert (duel.red.damage.pilot, duel.red.damage.structure["CT"]) == (Pilot.DEAD, 16)


@pytest.mark.parametrize(
    "sheet", [mech(LT=["LRM 10 Ammo", "CASE"]), mech(LT=["LRM 10 Ammo"], clan=True)]
)
def test_g19_case_vents_the_excess(sheet):
    duel = Duel(sheet)
    duel.pierce(duel.red, "LT", 8)
    assert duel.red.damage.structure == {"LT": 12, "LA": 8}
    assert (duel.red.status, duel.red.damage.wounds) == (Status.ACTIVE, 2)


def test_g18_a_destroyed_location_still_rolls_for_its_ammunition():
    duel = Duel(mech(LT=["SRM 2 Ammo"]))
    duel.red.damage.shots[0] = 49
    duel.hit(duel.red, "LT", 24, 8, 7)
    assert (duel.red.damage.structure["CT"], duel.red.damage.armour.get("CT")) == (4, None)


@pytest.mark.parametrize(("switch", "fate"), [(False, Pilot.DEAD), (True, Pilot.EJECTED)])
def test_b24_enemies_always_eject_and_players_by_a_switch(switch, fate):
    sheet = mech(LT=["LRM 10 Ammo"])
    duel = Duel(sheet, sheet, players_eject=switch)
    for unit in duel.red, duel.blue:
        duel.pierce(unit, "LT", 8)
    assert (duel.red.damage.pilot, duel.blue.damage.pilot) == (fate, Pilot.EJECTED)
    assert duel.blue.damage.structure["CT"] == 16


def test_b24_limb_ammunition_ejects_nobody():
    duel = Duel(blue=mech(LA=["LRM 10 Ammo", "CASE"]))
    duel.pierce(duel.blue, "LA", 8, 5)
    assert (duel.blue.damage.pilot, duel.blue.damage.wounds) == (Pilot.ABOARD, 2)


def test_two_explosions_give_an_ejecting_pilot_two_wounds():
    duel = Duel(blue=mech(LT=["SRM 2 Ammo"] * 2))
    duel.blue.damage.shots.update({0: 49, 1: 49})
    duel.pierce(duel.blue, "LT", 10, 1, 7, 7)
    assert (duel.blue.damage.wounds, duel.blue.damage.pilot) == (2, Pilot.EJECTED)
    assert duel.blue.damage.structure == {"LT": 9}


@pytest.mark.parametrize(("load", "spent"), [("SRM 2 Ammo", 50), ("Gauss Rifle Ammo", 0)])
def test_empty_bins_and_gauss_slugs_do_nothing(load, spent):
    duel = Duel(blue=mech(LT=[load]))
    duel.blue.damage.shots[0] = spent
    duel.pierce(duel.blue, "LT", 8)
    assert (duel.blue.damage.wounds, duel.blue.damage.structure) == (0, {"LT": 1})


def test_a_gauss_rifle_explodes_once_and_ejects_nobody():
    duel = Duel(blue=mech(tons=100, LT=["Gauss Rifle"]))
    duel.pierce(duel.blue, "LT", 10, 1, 1)
    assert duel.blue.damage.structure == {"LT": 21, "LA": 17}
    assert (duel.blue.damage.wounds, duel.blue.damage.pilot) == (2, Pilot.ABOARD)


@pytest.mark.parametrize(
    ("side", "roll", "cruise"),
    [(Side.FRONT, 7, 5), (Side.REAR, 7, 4), (Side.LEFT, 8, 3), (Side.RIGHT, 10, 0)],
)
def test_g24_motive_damage(side, roll, cruise):
    duel = Duel(blue=TRANSPORT)
    duel.do(combat.take_hit, duel.blue, [2], side, dice=[9, roll])
    assert (combat.walk_mp(duel.blue), combat.is_immobile(duel.blue)) == (cruise, not cruise)
    assert duel.blue.damage.armour == {side.value: 2}


@pytest.mark.parametrize(
    ("points", "dice", "weapons", "status"),
    [
        (9, [7], 1, Status.ACTIVE),
        (1, [2, 7], 1, Status.ACTIVE),
        (1, [12, 8], 0, Status.ACTIVE),
        (1, [2, 12], 0, Status.DESTROYED),
        (10, [3], 0, Status.DESTROYED),
    ],
)
def test_g24_a_transport_is_fragile_but_never_crippled(points, dice, weapons, status):
    duel = Duel(blue=TRANSPORT)
    duel.do(combat.take_hit, duel.blue, [points], dice=dice)
    assert (len(combat.working_weapons(duel.blue)), duel.blue.status) == (weapons, status)
    assert not combat.is_crippled(duel.blue)
