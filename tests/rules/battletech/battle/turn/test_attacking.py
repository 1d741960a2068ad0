import pytest

from rules.battletech import battle
from rules.battletech.battle import orders
from rules.battletech.battle.state import Phase
from rules.battletech.battle.unit import Mode, Status, Target
from rules.battletech.record_sheet import Location
from rules.engine.play import IllegalOrder
from tests.rules.battletech.battle.turn.field import Field, N, S, at
from tests.rules.battletech.mechs import CLANSMAN, GUNSHIP, SCOUT, TROOPER, mech

RED = Target(11)
LASERS = mech(LA=["Medium Laser"], RA=["Medium Laser"], CT=["Medium Laser"])


def blue_to_fire(design, *places, **ground):
    field = Field([(design, "0812", N)], [(TROOPER, place, S) for place in places], **ground)
    field.until(Phase.WEAPONS)
    while field.ready != [1]:
        field.step()
    return field


def mount(design, name=None, where=None):
    return next(
        index
        for index, each in enumerate(design.mounts)
        if each.weapon.name == name or each.location is where
    )


def test_tapping_an_enemy_shows_each_weapons_sum():
    field = blue_to_fire(GUNSHIP, "0805", terrain={"0805": "light_woods"})
    forecast = battle.forecast(field.state, field.options(1, "fire")[0].order)
    rows = {row.weapon: row for row in forecast.exhibit.rows}
    laser = rows["Medium Laser (LT)"]
    assert (laser.gator, laser.number, laser.chance, laser.heat) == ((4, 0, 0, 1, 4), 9, "28%", 3)
    assert rows["Small Laser (LT)"].why_not == "out of range"
    assert forecast.sight == tuple(at(f"08{row:02}") for row in range(12, 4, -1))
    # Both PPCs make 20 against 18 sinks. A laser more would bring it to 5, and slow it.
    assert [name for name in rows if rows[name].fired] == ["PPC (LA)", "PPC (RA)"]
    assert "Heat ends on 2." in forecast.text


def test_a_hidden_enemy_says_what_hides_it():
    field = blue_to_fire(GUNSHIP, "0805", "1012", heights={"0808": 3})
    forecast = battle.forecast(field.state, field.options(1, "fire")[0].order)
    assert "blocked at 0808" in forecast.text


def test_g10_the_torso_twists_as_the_weapons_need():
    field = blue_to_fire(LASERS, "1012")
    chest = mount(LASERS, where=Location.CT)
    with pytest.raises(IllegalOrder, match="out of arc"):
        field.give(orders.Fire(1, (orders.Aim(chest, RED),)))
    field.give(battle.adjusted(field.state, orders.Fire(1, tapped=RED), {"weapons": [str(chest)]}))
    assert field[1].twist == 1
    field.until(Phase.INITIATIVE)
    assert field[1].twist == 0


@pytest.mark.parametrize(("place", "number"), [("0910", 5), ("1012", 6)])
def test_g12_a_secondary_target_is_harder_to_hit(place, number):
    field = blue_to_fire(LASERS, "0810", place)
    chest, arm = mount(LASERS, where=Location.CT), mount(LASERS, where=Location.RA)
    field.give(orders.Fire(1, (orders.Aim(chest, RED), orders.Aim(arm, Target(12)))))
    assert [shot.number for shot in field[1].shots] == [4, number]


def test_the_form_chooses_ultra_and_lbx_modes():
    field = blue_to_fire(CLANSMAN, "0808")
    ultra, lbx = (str(mount(CLANSMAN, name)) for name in ("Clan Ultra AC/10", "Clan LB 10-X AC"))
    answers = {"weapons": [ultra, lbx], "double": [ultra], "cluster": [lbx]}
    order = battle.adjusted(field.state, field.options(1, "fire")[0].order, answers)
    assert {(str(a.mount), a.double, a.cluster) for a in order.aims} == {
        (ultra, True, False),
        (lbx, False, True),
    }


def test_g23_a_building_falls_to_rubble():
    field = blue_to_fire(LASERS, "0805", terrain={"0811": "light_building"}, heights={"0811": 1})
    house = Target(cell=field.state.board.index(at("0811")))
    field.give(orders.Fire(1, tuple(orders.Aim(index, house) for index in range(3))))
    field.until(Phase.HEAT)
    assert (field.state.board.terrain_at(at("0811")), field.state.buildings) == ("rubble", {})


def test_g23_any_building_can_be_attacked_with_no_enemy_in_reach():
    field = Field([(LASERS, "0117", N)], [(LASERS, "1601", S)], {"0116": "light_building"})
    field.until(Phase.WEAPONS)
    assert field.ready == [1]
    assert field.decision.shortcut == "Skip the approach"
    field.give(field.decision.actions[0].order)
    field.until(Phase.PHYSICAL)
    field.give(field.options(1, "kick")[0].order)
    field.until(Phase.HEAT)
    assert list(field.state.buildings.values()) == [15 - 50 // 5]


def test_g15_an_arm_that_fired_cannot_punch():
    field = blue_to_fire(LASERS, "0811")
    field.give(orders.Fire(1, (orders.Aim(mount(LASERS, where=Location.LA), RED),)))
    field.until(Phase.PHYSICAL)
    field.give(orders.Pass(11))
    assert [option.order.limbs for option in field.options(1, "punch")] == [(Location.RA,)]


def ramming(design, order, **ground):
    field = Field([(design, "0812", N)], [(TROOPER, "0808", S)], **ground)
    with pytest.raises(IllegalOrder):
        field.give(order)
    field.give(orders.Pass(11))
    field.give(order)
    field.until(Phase.WEAPONS)
    assert field.ready == [11]  # It cannot fire.
    return field


def settle(field, roll):
    field.until(Phase.PHYSICAL)
    while field.ready:
        field.step()
    field.give(orders.Proceed(), roll)


@pytest.mark.parametrize(
    ("roll", "heights", "damage", "hexes"),
    [
        (6, {}, 15, ("0808", "0807")),
        (5, {}, 0, ("0809", "0808")),
        (6, {"0807": 3}, 15, ("0809", "0808")),
        (6, {"0807": -2}, 15 + 15, ("0808", "0807")),
    ],
)
def test_g15_a_charge_shoves_its_target_if_there_is_room(roll, heights, damage, hexes):
    field = ramming(TROOPER, orders.Charge(1, 11, Mode.WALK, at("0809")), heights=heights)
    settle(field, roll)
    assert (field[11].damage.points, (field.hex_of(1), field.hex_of(11))) == (damage, hexes)


@pytest.mark.parametrize(("roll", "damage", "prone"), [(8, (5, 8), False), (7, (9, 0), True)])
def test_e5_death_from_above_takes_the_hex_hit_or_miss(roll, damage, prone):
    field = ramming(SCOUT, orders.DeathFromAbove(1, 11))
    settle(field, roll)
    assert (field.hex_of(1), field.hex_of(11), field[1].prone) == ("0808", "0807", prone)
    assert (field[1].damage.points, field[11].damage.points) == damage


@pytest.mark.parametrize("mishap", [("toppled", "a leg is destroyed"), ("unconscious", True)])
def test_g15_a_leaper_that_falls_under_fire_misses(mishap):
    field = ramming(SCOUT, orders.DeathFromAbove(1, 11))
    setattr(field[1], *mishap)
    field.until(Phase.PHYSICAL)
    assert (field.hex_of(1), field.hex_of(11), field.state.rams) == ("0808", "0807", ())
    # E5: a 2-level fall on its back, for 25 tons.
    assert sum(field[1].damage.rear_armour.values()) == 2
    assert (field[1].prone, field[1].damage.points, field[11].damage.points) == (True, 3 * 3, 0)


def test_a_charge_needs_a_run_up():
    field = Field([(TROOPER, "0809", N)], [(TROOPER, "0808", S)])
    field.give(orders.Pass(11))
    with pytest.raises(IllegalOrder, match="cannot charge"):
        field.give(orders.Charge(1, 11, Mode.RUN, at("0809")))


def test_a_leap_onto_a_dead_target_still_lands():
    field = ramming(SCOUT, orders.DeathFromAbove(1, 11))
    field[11].status, field.state.acting = Status.DESTROYED, None
    field.until(Phase.HEAT)
    assert "Blue 1 made no death from above: its target was already out." in field.log
    # A 7 fails against piloting 5 + 4.
    assert (field.hex_of(1), field[1].prone, field.state.rams) == ("0808", True, ())
