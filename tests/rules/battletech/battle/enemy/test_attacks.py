import pytest
from msgspec.structs import replace

from rules.battletech.battle import combat
from rules.battletech.battle.enemy import fire_by_tables, strike_by_tables
from rules.battletech.battle.enemy.attacks import salvo_at
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.orders import Manner, Pass
from rules.battletech.battle.unit import Mode, Movement, Target
from rules.battletech.damage import Damage
from tests.rules.battletech.battle.enemy.skirmish import NE, blue, red, rolled, skirmish
from tests.rules.battletech.ground.fields import at
from tests.rules.battletech.mechs import BRUISER, GUNSHIP, TROOPER, mech

CONSERVATIVE, ALPHA = 1, 6
GUNS = ["Machine Gun"] * 2
LASERS = ["Medium Laser"] * 2 + ["Small Laser"] * 2


@pytest.mark.parametrize(
    ("cap", "weapons", "heat", "value"),
    [
        (5, [*GUNS, "SRM 6", "Small Laser"], 5, 6.94),
        (8, [*GUNS, "SRM 6", "Small Laser", "Medium Laser"], 8, 10.56),
        (15, [*GUNS, "SRM 6", *LASERS], 12, 14.67),
        (None, [*GUNS, "SRM 6", *LASERS, "PPC", "PPC"], 32, 26.33),
    ],
)
def test_a5_the_worked_example(cap, weapons, heat, value):
    state = skirmish(red("0802", sheet=replace(GUNSHIP, gunnery=6)), blue("0805"))
    volley = salvo_at(state, state.unit[9], Target(1), cap).volley

    assert sorted(GUNSHIP.mounts[shot.mount].weapon.name for shot in volley.shots) == sorted(
        weapons
    )
    assert (volley.heat, round(float(volley.value), 2)) == (heat, value)


def test_a5_it_twists_only_when_that_brings_more_to_bear():
    def twist(facing):
        state = skirmish(red("0802", facing, GUNSHIP, target=Target(1)), blue("0805"))
        return rolled(fire_by_tables, state, ALPHA)[0].twist

    assert [twist(3), twist(2), twist(NE)] == [0, 0, 1]


def test_a5_it_turns_to_the_best_other_target_when_it_has_no_shot_at_its_own():
    state = skirmish(
        red("0802", sheet=mech(RA=["Medium Laser"]), target=Target(1)),
        blue("0817"),
        blue("0809", number=2),
        blue("0804", number=3),
    )
    order, lines = rolled(fire_by_tables, state, ALPHA)

    assert {aim.target for aim in order.aims} == {Target(3)}
    assert lines == [
        "Red rolled 6 for its fire: alpha strike.",
        "Red had no shot at its target, so turned to Blue 3.",
    ]


def test_a5_a_lone_ppc_is_held_under_a_low_cap_and_the_log_says_why():
    state = skirmish(red("0802", sheet=mech(RA=["PPC"]), target=Target(1)), blue("0807"))
    order, lines = rolled(fire_by_tables, state, CONSERVATIVE)

    assert order == Pass(9)
    assert "makes 10 heat, and the cap is 5" in lines[1]


def test_a5_two_launchers_do_not_share_the_last_round():
    sheet = mech(LT=["SRM 6", "SRM 6", "SRM 6 Ammo"])
    state = skirmish(red("0802", sheet=sheet, damage=Damage(shots={0: 14})), blue("0805"))
    assert combat.shots_left(state.unit[9], sheet.mounts[0].weapon) == 1

    assert len(rolled(fire_by_tables, state, ALPHA)[0].aims) == 1


def test_a3_it_makes_no_attack_while_it_picks_up_the_cache():
    mission = {"scenario": Scenario.EXTRACTION, "cache": at("0801"), "beside": (9,)}
    state = skirmish(red("0802", target=Target(cell=at("0801"))), blue("0803"), mission=mission)

    assert rolled(fire_by_tables, state)[0] == rolled(strike_by_tables, state)[0] == Pass(9)


def blow(*units):
    order, _ = rolled(strike_by_tables, skirmish(*units))
    return order if isinstance(order, Pass) else (order.manner, len(order.limbs), order.target.unit)


def test_a6_a_kick_beats_two_punches_and_its_own_target_comes_first():
    near = blue("0803"), blue("0703", number=2, movement=Movement(Mode.RUN, 7))

    assert blow(red("0802"), *near) == (Manner.KICK, 1, 1)
    assert blow(red("0802", target=Target(2)), *near) == (Manner.KICK, 1, 2)


def test_a6_it_never_kicks_above_8():
    def clumsy(sheet, piloting):
        return blow(red("0802", sheet=replace(sheet, piloting=piloting)), blue("0803"))

    assert clumsy(TROOPER, 10) == (Manner.KICK, 1, 1)
    assert clumsy(TROOPER, 11) == (Manner.PUNCH, 2, 1)
    assert clumsy(BRUISER, 11) == (Manner.HATCHET, 1, 1)


def test_a6_a_withdrawing_unit_makes_no_physical_attack():
    assert blow(red("0802", damage=Damage(wounds=4)), blue("0803")) == Pass(9)
