import pytest
from msgspec.structs import replace

from rules.battletech import tables
from rules.battletech.battle import combat
from rules.battletech.battle.unit import Mode, Movement, Target
from rules.working import total
from tests.rules.battletech.battle.combat.duel import Duel, wreck
from tests.rules.battletech.mechs import CLANSMAN, GUNSHIP, SCOUT

LASER = "Medium Laser"


@pytest.mark.parametrize(
    ("own", "mode"), list(enumerate([Mode.STAND, Mode.WALK, Mode.RUN, Mode.JUMP]))
)
def test_b16_the_number_is_a_plain_sum(mode, own):
    duel = Duel()
    duel.red.movement = Movement(mode, 3)
    for hexes, tmm in enumerate([0, 0, 0, 1, 1, 2, 2, 3, 3, 3] + [4] * 17):
        for how, jumped in (Mode.RUN, 0), (Mode.JUMP, 1):
            duel.blue.movement = Movement(how, hexes)
            numbers = [
                duel.number(LASER, distance) - 4 - own - tmm - jumped for distance in range(1, 10)
            ]
            assert numbers == [0, 0, 0, 2, 2, 2, 4, 4, 4]
    assert duel.shots(LASER, 10) == []


def test_b29_revised_ranges_reach_twice_the_medium_limit():
    duel = Duel(revised_ranges=True)
    assert [duel.number(LASER, distance) for distance in (3, 6, 9, 10, 12)] == [4, 5, 6, 7, 7]
    assert duel.shots(LASER, 13) == []


def test_g12_other_modifiers():
    duel = Duel(GUNSHIP)
    assert [duel.number("PPC", distance) for distance in (1, 2, 3, 4)] == [7, 6, 5, 4]
    assert duel.number(LASER, woods=2, target_woods=1, partial_cover=True, secondary=2) == 10
    duel.blue.prone = True
    assert (duel.number(LASER, 1), duel.number(LASER, 2)) == (2, 5)
    duel.blue.shut_down = True
    assert duel.number(LASER, 2) == 1


def test_terms_are_grouped_as_gator():
    groups = combat.gator(Duel(GUNSHIP).shots("PPC", 2, woods=1)[0].terms)
    sums = {heading: total(terms) for heading, terms in groups.items()}
    assert sums == {"Gunnery": 4, "Attacker": 0, "Target": 0, "Other": 1, "Range": 2}


def test_g12_a_prone_attacker_leans_on_one_arm_and_needs_both():
    duel = Duel(GUNSHIP)
    duel.red.prone = True
    assert [shot.number for shot in duel.shots("PPC", 4)] == [6]
    wreck(duel.red, "LA")
    assert duel.shots(LASER) == []


@pytest.mark.parametrize(
    ("where", "slots", "number"),
    [("LA", (0, 1, 2), 8), ("LA", (1, 2), 6), ("LA", (3,), 4), ("RA", (0,), 4), ("HD", (1,), 6)],
)
def test_g18_damage_spoils_aim(where, slots, number):
    duel = Duel(SCOUT)
    wreck(duel.red, where, *slots)
    assert duel.number(LASER) == number


def test_g18_a_second_sensor_hit_stops_all_fire():
    duel = Duel()
    wreck(duel.red, "HD", 1, 4)
    assert duel.shots(LASER) == []


def test_g13_pulse_lasers_pellets_and_the_targeting_computer():
    duel = Duel(CLANSMAN)
    names = ("Clan Medium Pulse Laser", "Clan LB 10-X AC", "Clan Streak SRM 4")
    assert [shot.number for name in names for shot in duel.shots(name)] == [1, 3, 3, 4]
    wreck(duel.red, "RT", 4)
    assert [shot.number for name in names for shot in duel.shots(name)] == [2, 4, 3, 4]


def test_a5_the_worked_alpha_strike_is_worth_26_33():
    duel = Duel(replace(GUNSHIP, gunnery=6))
    shots = combat.possible_shots(duel.state, duel.red, Target(2), combat.Situation(3))
    worth = sum(
        tables.chance(s.number) * combat.mean_damage(duel.state, duel.red, s) for s in shots
    )
    assert sum(combat.shot_heat(duel.red, shot) for shot in shots) == 32
    assert round(float(worth), 2) == 26.33
