import pytest

from rules.battletech.equipment import structure_of
from rules.battletech.fittings import part_named
from rules.battletech.record_sheet import Fitting, WeightClass
from rules.battletech.tables import TONNAGES
from rules.battletech.units.questions import SUGGESTIONS
from rules.battletech.weapons import WEAPONS


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("Autocannon/2", "AC/2"),
        ("ISAC20", "AC/20"),
        ("ISMachine Gun", "Machine Gun"),
        ("CLMG", "Clan Machine Gun"),
        ("ISLBXAC10", "LB 10-X AC"),
        ("CLLBXAC5", "Clan LB 5-X AC"),
        ("CLERLargeLaser (omnipod)", "Clan ER Large Laser"),
        ("Clan Ammo LRM-20", "Clan LRM 20 Ammo"),
        ("IS Ammo LRM-20 Artemis-capable", "LRM 20 Ammo"),
        ("Clan Ultra AC/5 Ammo", "Clan Ultra AC/5 Ammo"),
        ("IS Ammo Streak-2", "Streak SRM 2 Ammo"),
        ("ISGauss Ammo", "Gauss Rifle Ammo"),
        ("IS LB 10-X Cluster Ammo", "LB 10-X AC Cluster Ammo"),
        ("IS Ammo MG - Full", "Machine Gun Ammo"),
        ("ISMG Ammo (100)", "Machine Gun Ammo (Half)"),
        ("CLDoubleHeatSink", "Clan Double Heat Sink"),
        ("ISDouble Heat Sink", "Double Heat Sink"),
        ("CLTargeting Computer", "Targeting Computer"),
        ("Clan Ferro-Fibrous", "Ferro-Fibrous"),
    ],
)
def test_f4_names(spelling, name):
    assert part_named(spelling).name == name


def test_all_that_the_designer_suggests_is_known():
    for name in SUGGESTIONS:
        part = part_named(name)
        assert (part.name, part.fitting is Fitting.INERT) == (name, False)


def test_g19_a_full_bin_explodes_for_all_its_missiles():
    blasts = {"LRM 15": 120, "SRM 6": 180, "Machine Gun": 400, "Gauss Rifle": 0}
    for name, damage in blasts.items():
        load = part_named(f"{name} Ammo").ammunition
        assert load.shots * load.blast == damage


def test_g13_clan_launchers_have_no_minimum_range():
    assert (WEAPONS["LRM 20"].minimum, WEAPONS["Clan LRM 20"].minimum) == (6, 0)
    assert (WEAPONS["LRM 20"].slots, WEAPONS["Clan LRM 20"].slots) == (5, 4)


def test_g2_weight_classes():
    classes = ["light"] * 4 + ["medium"] * 4 + ["heavy"] * 4 + ["assault"] * 5
    assert [WeightClass.of(tons) for tons in TONNAGES] == classes


def test_g16_structure():
    assert [sum(structure_of(tons).values()) for tons in (20, 55, 100)] == [33, 91, 152]
