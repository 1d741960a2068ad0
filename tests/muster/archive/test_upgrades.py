import pytest

from campaign.factions.services import faction_create
from muster.archive import reading, upgrades
from muster.archive.services import archive_import
from rules.refusal import Refusal
from tests.muster.archive.test_bad_archives import parts_of, zipped

FACTIONS = "tables/campaign.faction.json"


@pytest.fixture
def older(gm, monkeypatch):
    """As if version 2 had renamed a column, added one, dropped one, and added a table."""

    def rename(records):
        for row in records["campaign.faction"]:
            row["name"] = row.pop("title")

    monkeypatch.setattr(reading, "VERSION", 2)
    monkeypatch.setitem(upgrades.UPGRADES, 1, rename)
    faction_create(actor=gm, name="North")
    parts = parts_of(gm)
    tables = parts["manifest.json"]["tables"]
    tables["campaign.faction"] = ["title", "motto", "campaign", "colour", "monthly_income"]
    parts[FACTIONS] = [["Vael", "Onward", 1, "#2456a6", 500] for _ in parts[FACTIONS][:1]]
    del tables["units.honour"], parts["tables/units.honour.json"]
    return parts


def test_an_older_archive_is_brought_up_to_date(older, owner):
    campaign = archive_import(creator=owner, archive=reading.unpack(zipped(older))).campaign
    faction = campaign.factions.get()
    assert (faction.name, faction.monthly_income, faction.keeps_books) == ("Vael", 500, True)


@pytest.mark.parametrize("row", [["Vael"], ["Vael", "", 1, "red;}", 500], 7])
def test_an_older_archive_is_checked_like_any_other(older, row):
    with pytest.raises(Refusal, match="damaged"):
        reading.unpack(zipped(older | {FACTIONS: [row]}))
