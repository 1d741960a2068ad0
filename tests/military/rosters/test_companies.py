"""A roster whose rows name their designs."""

import pytest

from military.rosters.exports import roster_table
from military.rosters.planner import plan_import
from military.rosters.previews import _read
from military.rosters.services import roster_import
from rules.rosters.files import split
from rules.rosters.roster import Corrections
from rules.rosters.writing import csv_text
from tests.factories import CampaignFactory, DesignFactory, seat
from units.designs.selectors import sheet_for

ROSTER = "Name,Design,Faction,Pilot,Gunnery\nOne,own,Free,Ada,2\nTwo,Own,Free,Bo,\n"


@pytest.fixture
def campaign(db):
    campaign = CampaignFactory(system_key="battletech")
    DesignFactory(campaign=campaign, name="Own", answers={"tons": 90, "slots_lt": "PPC; Widget"})
    return campaign


def read(gm, text):
    return _read(gm.campaign, split(text), Corrections())


def test_pilots_share_their_design(gm):
    units = roster_import(actor=gm, roster=read(gm, ROSTER))
    assert [unit.sheet.profile["pilot"] for unit in units] == ["Ada", "Bo"]
    assert all(sheet_for(unit.answers, gm.campaign) == unit.sheet for unit in units)
    assert [design.name for design in gm.campaign.designs.all()] == ["Own"]


def test_an_export_comes_back_unchanged_here_and_whole_elsewhere(gm):
    units = roster_import(actor=gm, roster=read(gm, ROSTER))
    text = csv_text(roster_table(gm, list(gm.campaign.factions.all())))
    assert plan_import(gm.campaign, read(gm, text), "").unchanged == 2
    other = seat(CampaignFactory(system_key="battletech"), "gm")
    copies = roster_import(actor=other, roster=read(other, text))
    assert [unit.sheet for unit in copies] == [unit.sheet for unit in units]
    assert other.campaign.designs.count() == 1
