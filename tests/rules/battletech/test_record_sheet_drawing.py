import re

import pytest
from django.template.loader import render_to_string

from rules.battletech.catalogue import TRANSPORT
from rules.battletech.damage import Damage
from rules.battletech.diagram import RecordSheetExhibit
from rules.battletech.heat_scale import in_force
from rules.battletech.plates import MECH, Plate
from rules.battletech.record_sheet import RecordSheet
from rules.battletech.units import STARTER_DESIGNS, sheet
from tests.rules.battletech.mechs import mech


@pytest.mark.parametrize("at", MECH)
@pytest.mark.parametrize("full", [0, 1, 9, 62])
def test_there_is_a_pip_for_every_point_within_its_panel(at, full):
    shape = MECH[at]
    plate = Plate(at, shape, full, full // 3, is_gone=False)
    assert (plate.pips_left.count("M"), plate.pips_lost.count("M")) == (full // 3, full - full // 3)
    for x, y in re.findall(r"M([\d.]+) ([\d.]+)", plate.pips_left + plate.pips_lost):
        assert abs(float(x) - shape.x) <= shape.width / 2
        assert shape.top < float(y) < shape.top + shape.height


def test_g20_only_the_highest_step_of_each_row_is_in_force():
    assert in_force(4) == []
    assert [step.heat for step in in_force(19)] == [15, 17, 18, 19]


def test_a_lost_location_takes_its_weapons_and_ammunition():
    armed = mech(RA=["Medium Laser"], LT=["SRM 6", "SRM 6 Ammo"])
    drawn = RecordSheetExhibit(armed, Damage.of({"structure": {"LT": 12}}))
    assert {line.mount.weapon.name: line.is_lost for line in drawn.weapons} == {
        "Medium Laser": False,
        "SRM 6": True,
    }
    assert [line.left for line in drawn.bins] == [0]


@pytest.mark.parametrize("in_full", [False, True])
def test_the_transport_is_drawn_with_four_sides_and_no_heat(in_full):
    drawn = RecordSheetExhibit(TRANSPORT, Damage(), in_full=in_full)
    page = render_to_string(f"exhibits/{drawn.TEMPLATE}.html", {"exhibit": drawn})
    assert "Armour: front 9 of 9, left side 5 of 5, right side 5 of 5, rear 9 of 9" in page
    assert "Shutdown" not in page


@pytest.mark.parametrize(("faster", "regular"), [(False, (4, 5)), (True, (3, 4))])
def test_b30_faster_skills_preset_the_players_pilots(faster, regular):
    rules = {"faster_skills": faster}
    recruit = RecordSheet.of(sheet(next(iter(STARTER_DESIGNS.values())), [], rules).profile)
    assert (recruit.gunnery, recruit.piloting) == regular
