import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from campaign.ledger.services import ledger_post_by_hand
from campaign.models import ChronicleEntry
from military.rosters.planner import plan_import
from military.rosters.services import roster_import
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from rules.rosters.workbooks import decode_upload
from rules.tome.units.parts import ABILITY, RACE
from tests.clock import advance
from tests.factories import ArmyFactory, CampaignFactory, UnitFactory, seat
from units.designs.selectors import parts_of
from units.designs.services import part_create
from units.models import Unit
from units.training.services import training_pause

AWKWARD = ["=SUM(A1)", "+1", "-", "@home", "'=x", "Total", "007", "A" * 100, "Twin", "Twin"]
FORMATS = pytest.mark.parametrize("kind", ["csv", "xlsx"])


def add_parts(gm):
    part_create(actor=gm, kind=RACE, name="Mole folk", answers={"hit_dice": 2})
    part_create(actor=gm, kind=ABILITY, name="Dig, fast", answers={})


def read(gm, text):
    campaign = gm.campaign
    return read_roster(
        split(text), campaign.system, parts=parts_of(campaign), house_rules=campaign.house_rules
    )


def facts(campaign):
    return [
        (
            unit.name,
            unit.faction.name,
            unit.posting.army.name if hasattr(unit, "posting") else None,
            unit.sheet,
            unit.status,
            unit.wounds,
            unit.ready_day - campaign.today,
        )
        for unit in Unit.objects.filter(faction__campaign=campaign)
    ]


@pytest.fixture
def units(gm, vael, horde):
    add_parts(gm)
    army = ArmyFactory(faction=vael, name="None")
    for name in AWKWARD:
        UnitFactory(faction=vael, name=name, army=army)
    text = f"""
Name,Faction,Army,Race,Abilities,Ranged weapon,HP,Damage,Move,Morale,Levy,Status,Days left,Wounds
Moles,{horde},=Host,Mole folk,own-dig-fast,Sling,9,,,,12.5,,,2
Golems,{horde},,,,,8,3,1,--,,,17,
Bones,{horde},,Skeleton,,,,,,,,Broken,,1"""
    roster_import(actor=gm, roster=read(gm, text))


@pytest.fixture
def export(gm, signed_in):
    def get(kind="csv", viewer=gm):
        url = reverse("roster-export", args=[gm.campaign.pk])
        return signed_in(viewer).get(url, {"format": kind}).content

    return get


def as_text(gm, content):
    return decode_upload(content, [gm.campaign.system]).text


def edited(content, edit):
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    edit({row["Name"]: row for row in rows}, rows)
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@FORMATS
def test_an_export_changes_nothing_in_its_own_campaign(gm, units, export, kind):
    before, entries = facts(gm.campaign), ChronicleEntry.objects.count()
    roster = read(gm, as_text(gm, export(kind)))
    plan = plan_import(gm.campaign, roster, "")
    assert (plan.unchanged, plan.updates, plan.errors, plan.warnings) == (13, [], [], [])
    roster_import(actor=gm, roster=roster)
    assert (facts(gm.campaign), ChronicleEntry.objects.count()) == (before, entries)


@FORMATS
def test_an_export_rebuilds_an_empty_campaign_once(gm, units, export, kind):
    other = seat(CampaignFactory())
    add_parts(other)
    for _ in range(2):
        roster_import(actor=other, roster=read(other, as_text(gm, export(kind))))
        assert facts(other.campaign) == facts(gm.campaign)
    moles = Unit.objects.get(faction__campaign=other.campaign, name="Moles").answers
    assert (moles["hp"], moles["levy"], moles["damage"]) == (9, 12_50, None)


def test_a_campaign_that_lacks_the_gms_own_parts_is_told_how_to_get_them(gm, units, export):
    errors = read(seat(CampaignFactory()), as_text(gm, export())).errors
    assert [error.column for error in errors] == ["Race", "Abilities"]
    assert all("copy a design that uses it" in error.message for error in errors)


def test_edited_rows_update_their_units_and_the_preview_says_which(gm, units, export, signed_in):
    def edit(named, rows):
        named["Moles"].update({"Name": "Diggers", "Wounds": "0", "Faction": "New", "Army": "Pit"})
        named["Golems"]["Days left"] = "3"
        named["Bones"].update({"Status": "Trained", "Wounds": "0"})
        named["007"]["Elite"] = "2"
        rows.insert(0, named["Total"] | {"Name": "Copy"})

    hp = Unit.objects.get(name="007").sheet.toughness
    client, url = signed_in(gm), reverse("roster-preview", args=[gm.campaign.pk])
    text = edited(export(), edit)
    page = client.post(url, {"text": text}).text
    assert "name from Moles to Diggers" in page
    assert "It updates 4 units" in page
    client.post(url, {"text": text, "import": ""})
    now = {name: rest for name, *rest in facts(gm.campaign)}
    assert Unit.objects.count() == 14
    assert (*now["Diggers"][:2], now["Diggers"][4]) == ("New", "Pit", 0)
    assert now["Golems"][3:] == ["training", 0, 3]
    assert now["Bones"][3:] == ["ready", 0, 0]
    assert now["007"][2].toughness == hp + 2
    assert now["Copy"] == now["Total"]


@pytest.mark.parametrize(
    ("name", "cells", "message"),
    [
        ("Moles", {"Wounds": "9"}, "from 0 to 8"),
        ("Golems", {"HP": "2"}, "is in a battle"),
        ("Moles", {"Status": "Disbanded", "Faction": "Vael"}, "cannot change hands"),
        ("007", {"Wounds": "1"}, "under repair"),
    ],
)
def test_an_edit_that_cannot_be_made_is_an_error(gm, units, export, name, cells, message):
    Unit.objects.filter(name="Golems").update(in_battle=True)
    Unit.objects.filter(name="007").update(repair_day=gm.campaign.today + 1)
    text = edited(export(), lambda named, _: named[name].update(cells))
    [error] = plan_import(gm.campaign, read(gm, text), "").errors
    assert message in error.message


def test_no_name_becomes_a_formula(units, export):
    names = [row[1] for row in csv.reader(io.StringIO(export().decode()))]
    assert names[1:5] == ["'=SUM(A1)", "'+1", "'-", "'@home"]
    cells = load_workbook(io.BytesIO(export("xlsx"))).active["B"][1:11]
    assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in AWKWARD]


def test_a_player_exports_only_their_own(units, export, player, horde, signed_in):
    text = export(viewer=player).decode()
    assert ("Twin" in text, "Moles" in text, "Design " in text) == (True, False, False)
    client, pk = signed_in(player), player.campaign.pk
    assert client.get(reverse("roster-export", args=[pk]), {"faction": horde.pk}).status_code == 404
    assert client.get(reverse("ledger-export", args=[pk, horde.pk])).status_code == 404


def test_a_ledger_has_numbers_and_a_running_balance(gm, signed_in):
    faction = gm.campaign.factions.create(name="Arden", colour="#2456a6")
    ledger_post_by_hand(actor=gm, faction=faction, amount=100_00, memo="Gift")
    ledger_post_by_hand(actor=gm, faction=faction, amount=-12_50, memo="=Bribe")
    client, url = signed_in(gm), reverse("ledger-export", args=[gm.campaign.pk, faction.pk])
    assert "'=Bribe,-12.5,87.5," in client.get(url).content.decode()
    sheet = load_workbook(io.BytesIO(client.get(url, {"format": "xlsx"}).content)).active
    assert [cell.value for cell in sheet[3]][3:6] == ["=Bribe", -12.5, 87.5]
    assert client.get(url, {"format": "pdf"}).status_code == 404


def test_the_queries_do_not_grow_with_the_designs(gm, vael, export):
    def queries(name, count):
        rows = "".join(f"{name} {n},Vael,{name},Orc,{n}\n" for n in range(1, count + 1))
        with CaptureQueriesContext(connection) as captured:
            roster_import(actor=gm, roster=read(gm, f"Name,Faction,Army,Race,Move\n{rows}"))
            export()
        return len(captured)

    queries("Warm", 1)
    assert queries("Few", 2) == queries("Many", 30)


@pytest.mark.parametrize("days", [3, 7, 12])
def test_a_paused_unit_is_left_with_the_days_that_its_row_gives(gm, units, export, days):
    golems = Unit.objects.get(name="Golems")
    training_pause(actor=gm, unit=golems)
    advance(gm, days=10)
    text = edited(export(), lambda named, _: named["Golems"].update({"Days left": days}))
    roster_import(actor=gm, roster=read(gm, text))
    golems.refresh_from_db()
    assert (golems.ready_day, golems.is_paused) == (gm.campaign.today + days, False)
