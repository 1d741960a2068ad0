import pytest

from rules.battletech.battle import combat
from rules.battletech.battle.unit import Mode, Movement
from tests.rules.battletech.battle.combat.duel import Duel, wreck
from tests.rules.battletech.mechs import GUNSHIP, SCOUT, mech


def heat_to(duel, heat, *dice):
    duel.red.heat, duel.red.weapon_heat = 0, heat + combat.cooling(duel.red)
    duel.do(combat.heat_phase, dice=dice)


@pytest.mark.parametrize(
    ("mode", "hexes", "heat"),
    [("stand", 0, 0), ("walk", 4, 1), ("run", 6, 2), ("jump", 1, 3), ("jump", 5, 5)],
)
def test_g20_the_sum(mode, hexes, heat):
    duel = Duel()
    duel.red.heat, duel.red.movement = 4, Movement(Mode(mode), hexes)
    wreck(duel.red, "CT", 0)
    duel.fire("Medium Laser", 2)
    duel.do(combat.heat_phase)
    assert (duel.red.heat, duel.red.fired, duel.blue.heat) == (4 + heat + 5 + 3 - 10, (), 0)


@pytest.mark.parametrize(
    ("depth", "prone", "shed"), [(0, False, 18), (1, False, 22), (1, True, 24), (2, False, 24)]
)
def test_g20_water(depth, prone, shed):
    unit = Duel(GUNSHIP).red
    unit.wading, unit.prone = depth, prone
    assert combat.cooling(unit) == shed


def test_g18_a_double_sink_is_lost_once():
    unit = Duel(mech(LT=["Double Heat Sink"], double_sinks=True)).red
    wreck(unit, "LT", 0, 1)
    assert combat.cooling(unit) == 18


def test_g20_penalties_at_every_heat():
    duel = Duel(SCOUT)
    for heat in range(30):
        duel.red.heat = heat
        assert combat.walk_mp(duel.red) == 7 - heat // 5
        assert duel.number("Medium Laser") == 4 + sum(heat >= step for step in (8, 13, 17, 24))


@pytest.mark.parametrize(
    ("heat", "number"), [(14, 4), (17, 4), (18, 6), (22, 8), (26, 10), (29, 10)]
)
def test_g20_shutdown_and_restart(heat, number):
    duel = Duel(SCOUT)
    heat_to(duel, heat, number)
    assert not duel.red.shut_down
    heat_to(duel, heat, number - 1, 8)
    assert (duel.red.shut_down, duel.red.prone) == (True, False)
    assert duel.lines[-1].working.startswith("Needed 8: 5 piloting + 3 shutdown")
    heat_to(duel, heat, number - 1)
    assert duel.red.shut_down
    heat_to(duel, heat, number)
    assert not duel.red.shut_down


def test_g20_shutdown_is_certain_at_30_and_restart_under_14():
    duel = Duel(SCOUT)
    heat_to(duel, 30, 8)
    heat_to(duel, 30)
    assert duel.red.shut_down
    heat_to(duel, 13)
    assert not duel.red.shut_down


def test_g20_a_damaged_engine_makes_no_heat_while_it_is_shut_down():
    unit = Duel().red
    wreck(unit, "CT", 0)
    unit.heat, unit.shut_down = 20, True
    assert [term.amount for term in combat.heat_terms(unit)] == [20, -10]


@pytest.mark.parametrize(("heat", "number"), [(19, 4), (23, 6), (28, 8)])
def test_g20_the_fullest_of_the_worst_bins_cooks_off(heat, number):
    duel = Duel(mech(LT=["SRM 2 Ammo", "LRM 10 Ammo"], RT=["LRM 10 Ammo", "CASE"]))
    duel.red.damage.shots[1] = 1
    duel.red.prone = True
    heat_to(duel, heat, 12, number)
    heat_to(duel, heat, 12, number - 1, 3, 5)
    assert duel.red.damage.structure == {"RT": 12, "RA": 8}


@pytest.mark.parametrize(("heat", "wounds"), [(14, 0), (15, 1), (24, 1), (25, 2)])
def test_g18_life_support(heat, wounds):
    duel = Duel(SCOUT)
    wreck(duel.red, "HD", 0)
    heat_to(duel, heat, 12, *[12] * wounds)
    assert duel.red.damage.wounds == wounds
