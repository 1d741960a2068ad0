"""The calculator, physical attacks and what is noted by hand."""

import pytest

from rules.battletech import battle
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.unit import Status
from rules.engine.play import IllegalOrder, Result
from tests.rules.battletech.battle.miniatures.table import BLUE, RED, Table
from tests.rules.battletech.mechs import BRUISER, SCOUT, TROOPER, mech

LASER = mech(RA=["Medium Laser"], armour=20)


def firing(fire=6, red="stand-0", blue="stand-0", **table):
    table = Table(table.pop("own", (TROOPER,)), **table)
    table.roll(fire=fire)
    table.move(red, blue)
    return table


def striking(**given):
    table = firing(**given)
    table.press("No more fire", ())
    return table


def sums(table, unit, tactic="fire", **answers):
    return battle.forecast(table.state, table.order(unit, tactic, **answers)).exhibit.sums


def test_b16_each_weapon_shows_its_gator_sum_chance_and_heat():
    table = firing(own=(LASER,), red="walk-2", blue="run-5")

    (laser,) = sums(table, RED, distance=4, woods=1, cover=False)

    assert (laser.parts, laser.number, laser.odds, laser.cost) == ((4, 1, 2, 1, 2), 10, "17%", 3)


@pytest.mark.parametrize(
    ("die", "heat", "weapons"),
    [
        (1, 5, ["Machine Gun", "Machine Gun", "SRM 6", "Small Laser"]),
        (2, 8, ["Machine Gun", "Machine Gun", "Medium Laser", "SRM 6", "Small Laser"]),
    ],
)
def test_a5_an_enemys_weapons_come_chosen_under_its_rolled_cap(die, heat, weapons):
    table = firing(fire=die, blue="run-0")  # The rule book's example: 6 before range, at 3 hexes.

    made = [each for each in sums(table, BLUE, distance=3) if each.made]

    assert sorted(each.name.split(" (")[0] for each in made) == weapons
    assert sum(each.cost for each in made) == heat


@pytest.mark.parametrize(
    ("arc", "weapon"),
    [("left", "Medium Laser (LA)"), ("right", "AC/5 (RA)"), ("rear", "Medium Laser (CT, rear)")],
)
def test_g10_only_the_weapons_of_the_arc_fire(arc, weapon):
    assert [each.name for each in sums(firing(), RED, arc=arc) if each.made] == [weapon]


def test_g3_fire_is_rolled_once_all_have_declared_and_marks_the_sheets():
    table = firing(own=(LASER,))
    table.use(RED, "fire", (), distance=2, side="rear")
    assert table.order(BLUE, "fire").distance == 2

    table.press("Hold fire", [4, 7])

    assert table.blue.damage.rear_armour == {"CT": 5}
    assert table.red.weapon_heat == 3


def test_g12_a_second_target_adds_one():
    table = Table(blue=(TROOPER, TROOPER))
    table.press("Roll turn")
    table.press("Note the moves", **{f"move-{unit}": "stand-0" for unit in (RED, 11, 12)})
    table.use(RED, "fire", (), weapons=["0"], more=True)

    assert {each.parts[3] for each in sums(table, RED, target="12") if each.made} == {1}


@pytest.mark.parametrize(
    "answers",
    [{"distance": 0}, {"woods": -3}, {"target": "1"}, {"weapons": ["99"]}, {"arc": "up"}],
)
def test_a_shot_that_makes_no_sense_is_refused(answers):
    with pytest.raises(IllegalOrder):
        firing().use(RED, "fire", **answers)


def test_a6_an_enemys_best_blow_is_a_kick():
    table = striking()
    table.use(BLUE, "attack", ())
    table.press("Roll the attacks", [3, 1, 12])

    assert table.red.damage.armour == {"RL": 14}
    assert table.state.turn == 2


def test_b19_a_charge_harms_both_and_says_where_they_go():
    table = striking(red="run-2")
    table.use(RED, "attack", (), attack="Charge")
    table.press("Roll the attacks", [7, 7, 7, 7, 7, 12, 12])

    assert (table.blue.damage.armour, table.red.damage.armour) == ({"CT": 10}, {"CT": 7})
    assert any(line.startswith("Red 1 took the hex of Blue 1") for line in table.log)


def test_e5_a_missed_death_from_above_is_a_fall_of_two_levels_on_its_back():
    table = striking(own=(BRUISER,), red="jump-3")
    table.use(RED, "attack", (), attack="Death from above")
    table.press("Roll the attacks", [2, 5, 5, 9, 9, 4, 4, 12])

    assert table.red.prone
    assert sum(table.red.damage.armour.values()) == 27


def test_e7_a_mech_that_fired_cannot_charge():
    table = firing(red="run-2")
    table.use(RED, "fire")
    table.press("No more fire")

    with pytest.raises(IllegalOrder, match="Attack"):
        table.use(RED, "attack", attack="Charge")


def test_a_hit_is_marked_by_hand():
    table = firing()
    table.use(RED, "hit", (), damage=7, location="LA")

    assert table.red.damage.armour == {"LA": 7}


def test_g22_a_failed_piloting_roll_is_a_fall_which_water_halves():
    table = firing()
    table.use(RED, "stance", (), wading=1)
    table.use(RED, "piloting-roll", [3, 1, 7, 12], modifier=-1)

    assert table.red.prone
    assert table.red.damage.armour == {"CT": 3}


def test_b4_the_base_can_be_shot_down():
    table = firing(own=(LASER,), scenario=Scenario.BASE_RAID)
    table.state.buildings[0] = 0
    table.state.buildings[1] = 5
    table.use(RED, "fire", (), target="base-1", distance=1)
    table.press("No more fire", ())
    table.press("End the turn", ())

    assert table.pending == Result(1, "Red brought down both buildings of the base.")


def test_b5_the_carrier_wins_by_leaving():
    table = firing(own=(SCOUT, TROOPER), scenario=Scenario.EXTRACTION)
    table.use(RED, "cache")
    table.use(RED, "removal")

    assert table.red.status is Status.ESCAPED
    assert table.pending == Result(1, "Red brought the data cache home.")


@pytest.mark.parametrize(("draw", "winner"), [(False, 2), (True, None)])
def test_a_side_concedes_or_draws(draw, winner):
    table = firing()
    table.use(RED, "ending", draw=draw)

    assert table.pending.winner == winner
