from fractions import Fraction

import pytest
from msgspec.structs import replace

from rules.battletech.battle import combat
from rules.battletech.battle.unit import Status, Target
from rules.dice import Thrown, TypedDice
from rules.engine.play import Blow, IllegalOrder
from rules.refusal import Refusal
from tests.rules.battletech.battle.combat.duel import Duel
from tests.rules.battletech.mechs import CLANSMAN, GUNSHIP, mech

ULTRA, STREAK = "Clan Ultra AC/10", "Clan Streak SRM 4"


def test_a_volley_is_one_line_with_its_dice():
    duel = Duel()
    duel.fire("LRM 10", 8, 9, 7, 10, distance=7)
    line = duel.lines[-1]
    assert str(line) == "Red hit Blue with its LRM 10: 5 to CT and 3 to LA."
    assert line.working == (
        "Needed 4: 4 gunnery. Rolled 8 (4+4). Cluster roll 9 (4+5): 8 of 10. "
        "Locations 7 (3+4) CT, 10 (5+5) LA"
    )
    assert combat.blow(duel.referee.events[-1]) == Blow(1, 2, 8)


def test_g12_a_miss_spends_heat_and_a_shot():
    duel = Duel()
    duel.fire("SRM 4", 3)
    assert (duel.red.weapon_heat, sum(duel.red.damage.shots.values())) == (3, 1)
    assert duel.blue.damage.points == 0


def test_g3_a_unit_killed_after_declaring_still_fires_at_its_declared_number():
    duel = Duel()
    duel.do(combat.declare_fire, duel.red, duel.shots("Medium Laser")[:1])
    duel.hit(duel.red, "HD", 20)
    duel.do(combat.resolve_fire, duel.red, dice=[4, 7])
    assert (duel.red.status, duel.blue.damage.armour) == (Status.DESTROYED, {"CT": 5})


def test_shots_at_a_wreck_need_no_dice():
    duel = Duel()
    duel.do(combat.declare_fire, duel.red, duel.shots("Medium Laser"))
    duel.hit(duel.blue, "HD", 20)
    duel.do(combat.resolve_fire, duel.red)
    assert (duel.red.shots, duel.red.weapon_heat) == ((), 6)


def test_g3_a_kill_spares_no_streak_its_cost_and_no_ultra_its_jam():
    duel = Duel(CLANSMAN)
    shots = [duel.shots("Clan ER Large Laser")[0], duel.shots(STREAK)[0]]
    duel.do(combat.declare_fire, duel.red, [*shots, duel.shots("Clan Ultra AC/10")[1]])
    duel.hit(duel.blue, "HD", 20)
    heat, points = duel.red.weapon_heat, duel.blue.damage.points
    duel.do(combat.resolve_fire, duel.red, dice=(8, 2))
    assert (duel.red.weapon_heat - heat, len(duel.red.jammed)) == (3, 1)
    assert duel.blue.damage.points == points


def test_g3_a_kick_that_misses_a_wreck_still_costs_a_piloting_roll():
    duel = Duel()
    duel.do(combat.declare_swings, duel.red, duel.swings("kick", distance=1)[:1])
    duel.hit(duel.blue, "HD", 20)
    duel.do(combat.resolve_swings, duel.red, dice=(2,))
    assert [check.reason for check in duel.red.checks] == ["missed a kick"]


def test_g13_a_streak_pays_only_for_a_hit_and_lands_every_missile():
    miss, hit = Duel(CLANSMAN), Duel(CLANSMAN, cluster_dice=True)
    miss.fire(STREAK, 3)
    hit.fire(STREAK, 4, 7, 7, 7, 7)
    assert (miss.red.weapon_heat, miss.red.damage.shots) == (0, {})
    assert (hit.red.weapon_heat, sum(hit.red.damage.shots.values())) == (3, 1)
    assert hit.blue.damage.armour == {"CT": 8}


def test_g13_an_ultra_fires_twice():
    duel = Duel(CLANSMAN)
    duel.fire(ULTRA, 7, 8, 6, 8, mode=1)
    assert duel.blue.damage.armour == {"RT": 10, "LT": 10}
    assert (duel.red.weapon_heat, sum(duel.red.damage.shots.values())) == (6, 2)


@pytest.mark.parametrize(("mode", "ways_left"), [(0, 2), (1, 0)])
def test_g13_only_double_fire_jams(mode, ways_left):
    duel = Duel(CLANSMAN)
    duel.fire(ULTRA, 2, mode=mode)
    assert len(duel.shots(ULTRA)) == ways_left


def test_g13_each_pellet_is_located():
    duel = Duel(CLANSMAN)
    duel.fire("Clan LB 10-X AC", 3, 2, 6, 7, 8, mode=1)
    assert duel.blue.damage.armour == {"RT": 1, "CT": 1, "LT": 1}
    assert [duel.red.sheet.bins[index].cluster for index in duel.red.damage.shots] == [True]


def test_g13_the_emptiest_bin_is_drained_first():
    duel = Duel(mech(LT=["SRM 2", "SRM 2 Ammo", "SRM 2 Ammo"]))
    duel.red.damage.shots[1] = 10
    duel.fire("SRM 2", 2)
    assert duel.red.damage.shots == {1: 11}


def test_impossible_declarations_are_refused():
    duel = Duel(mech(LT=["SRM 2", "SRM 2", "SRM 2 Ammo"]))
    duel.red.damage.shots[0] = 49
    first, second = duel.shots("SRM 2")
    refused = {
        "once a turn": [first, first],
        "not enough ammunition": [first, second],
        "would need 13": [replace(first, number=13)],
    }
    for reason, shots in refused.items():
        with pytest.raises(IllegalOrder, match=reason):
            duel.do(combat.declare_fire, duel.red, shots)
    assert duel.referee.events == []


def test_g23_an_adjacent_building_cannot_be_missed():
    assert Duel().fire("AC/5", distance=1, target=Target(cell=9)) == {9: 5}
    assert Duel().number("Medium Laser", 9, target=Target(cell=9)) == 4


def test_g9_partial_cover_takes_leg_hits():
    duel = Duel()
    duel.fire("Medium Laser", 5, 9, partial_cover=True)
    assert duel.blue.damage.points == duel.blue.battering == 0


def test_b27_group_fire_adds_one_pilot_die_to_each_weapon_die():
    duel = Duel(GUNSHIP, group_fire=True)
    shots = duel.shots("Medium Laser") + duel.shots("Small Laser", 1)[:1]
    duel.do(combat.declare_fire, duel.red, shots)
    duel.do(combat.resolve_fire, duel.red, dice=[2, 2, 4, 3, 1, 6, 4])
    assert duel.blue.damage.armour == {"CT": 5, "LT": 3}


@pytest.mark.parametrize(
    ("weapon", "dice", "damage", "mean"),
    [
        ("LRM 10", [3, 2, 7, 7], 7, 8),
        ("SRM 4", [3, 6, 2, 1, 7, 7], 4, Fraction(434, 81)),
        ("SRM 4", [1, 1, 2, 2, 7], 2, Fraction(434, 81)),
    ],
)
def test_b28_cluster_dice(weapon, dice, damage, mean):
    duel = Duel(cluster_dice=True)
    assert combat.mean_damage(duel.state, duel.red, duel.shots(weapon)[0]) == mean
    duel.fire(weapon, 12, *dice)
    assert duel.blue.damage.armour == {"CT": damage}


def test_a_total_may_be_typed_for_two_dice():
    duel = Duel(dice=TypedDice([Thrown(counts=(9,)), Thrown(counts=(13,))]))
    assert duel.referee.two_d6(duel.red, "a test") == (9,)
    with pytest.raises(Refusal, match="2 to 12"):
        duel.referee.two_d6(duel.red, "a test")
