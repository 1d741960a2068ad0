import pytest

from military.rosters.services import roster_import
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from units.models import Unit


def roster(gm, status):
    text = f"Name,Faction,Size,Quality,Armament,Status,Losses\nRifles,Vael,3,3,3,{status},5"
    return read_roster(split(text), gm.campaign.system)


@pytest.mark.parametrize("status", ["broken", "uncontrolled"])
def test_a_status_that_no_unit_can_keep_is_named_with_its_row(gm, status):
    (error,) = roster(gm, status).errors
    assert error.row == 2
    assert status in error.message


def test_a_surrendered_unit_comes_in_retired_with_its_losses(gm, vael):
    roster_import(actor=gm, roster=roster(gm, "surrendered"))
    unit = vael.units.get()
    assert (unit.status, unit.wounds) == (Unit.Status.SURRENDERED, 5)
