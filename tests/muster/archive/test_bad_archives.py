import io
import json
from contextlib import suppress
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.db import transaction
from django.urls import reverse

from campaign.models import Campaign, User
from muster.archive import reading
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.tables import TABLE_OF, TABLES
from muster.archive.writing import archive_of, pack
from rules.refusal import Refusal
from units.models import Unit

DEEP = "[" * 65 + "]" * 65
JUNK = [None, 0, 1, 2, -1, 10**9, 10**30, "", "x", "\0", True, [], {}, 1.5]


def parts_of(gm):
    package = ZipFile(io.BytesIO(pack(archive_of(gm))))
    return {name: json.loads(package.read(name)) for name in package.namelist()}


def zipped(parts):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in parts.items():
            package.writestr(name, json.dumps(content))
    return file.getvalue()


def with_cell(parts, label, column, change, row=0):
    table = TABLE_OF[label]
    name, index = f"tables/{table.name}.json", table.columns.index(column)
    rows = json.loads(json.dumps(parts[name]))
    rows[row][index] = change(rows[row][index]) if callable(change) else change
    return parts | {name: rows}


def with_calendar(parts, **changes):
    return with_cell(parts, "campaign.Campaign", "calendar_data", lambda old: old | changes)


def test_each_fault_is_refused_with_its_reason_and_stores_nothing(demo, owner):
    parts, users = parts_of(demo), User.objects.count()
    manifest = parts["manifest.json"]
    faults = [
        ("not a campaign archive", {"other.json": 1}),
        ("newer version", parts | {"manifest.json": manifest | {"version": 2, "more": 1}}),
        ("is missing", {"manifest.json": manifest}),
        ("this Muster lacks", with_cell(parts, "campaign.Campaign", "system_key", "chess")),
        ("units.unit. Expected `int` <=", with_cell(parts, "units.Unit", "faction", 99)),
        ("campaign.faction", with_cell(parts, "campaign.Faction", "colour", "red;}")),
        ("not an earlier row", with_cell(parts, "campaign.LedgerEntry", "reverses", 1)),
        ("at least one month", with_calendar(parts, periods=[])),
        ("400 days at most", with_calendar(parts, periods=[{"name": "Long", "days": 401}])),
        ("20 days at most", with_calendar(parts, weekdays=list("abcdefghijklmnopqrstu"))),
        ("needs a name", with_calendar(parts, weekdays=["Sun", ""])),
        (
            "units.unit, row 1",
            with_cell(parts, "units.Unit", "sheet_data", lambda s: s | {"profile": {}}),
        ),
        (
            "no field called",
            with_cell(parts, "battles.Homecoming", "before", lambda b: b | {"faction_id": 1}),
        ),
        ("battles.step, row 1", with_cell(parts, "battles.Step", "events", "[1]")),
        ("step, row 1.*64 deep", with_cell(parts, "battles.Step", "order", DEEP)),
        ("64 deep", with_cell(parts, "battles.Battle", "current", DEEP)),
        ("64 deep", parts | {"tables/battles.savedmap.json": [[1, "Ford", "", DEEP]]}),
        ("steps are missing", with_cell(parts, "battles.Step", "struck", True)),
        (
            "rows clash",
            with_cell(
                parts, "military.Posting", "unit", parts["tables/military.posting.json"][1][0]
            ),
        ),
    ]
    for reason, fault in faults:
        with pytest.raises(Refusal, match=reason):
            archive_import(creator=owner, archive=unpack(zipped(fault)))
    assert (Campaign.objects.count(), User.objects.count()) == (1, users)


def test_its_size_is_judged_unpacked(gm, monkeypatch):
    monkeypatch.setattr(reading, "MOST_BYTES", 100_000)
    content = zipped(parts_of(gm) | {"padding": " " * 100_000})
    assert len(content) < 20_000
    with pytest.raises(Refusal, match="too large"):
        unpack(content)


def test_damaged_bytes_are_refused_or_make_no_difference(gm):
    rng, content = Random(1), pack(archive_of(gm))
    sound = unpack(content)
    for _ in range(100):
        damaged = bytearray(content)
        damaged[rng.randrange(len(content))] = rng.randrange(256)
        with suppress(Refusal):
            assert unpack(bytes(damaged)) == sound


def test_an_archive_with_a_junk_value_is_refused_or_its_pages_work(demo, owner, client):
    rng, parts = Random(1), parts_of(demo)
    client.force_login(owner)

    def spoil(value):
        if value and isinstance(value, dict | list):
            key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value[key] = spoil(value[key])
            return value
        return rng.choice(JUNK)

    filled = [table for table in TABLES if parts[f"tables/{table.name}.json"]]
    for _ in range(40):
        table = rng.choice(filled)
        spoilt = with_cell(parts, table.label, rng.choice(table.columns), spoil)
        with suppress(Refusal), transaction.atomic():
            campaign = archive_import(creator=owner, archive=unpack(zipped(spoilt))).campaign
            routes = ["overview", "treasury", "chronicle", "unit-list", "roster-export"]
            routes += ["world-map", "state-list", "regiment-list", "march-list"]
            urls = [
                *(reverse(route, args=[campaign.pk]) for route in routes),
                Unit.objects.filter(faction__campaign=campaign)[0].get_absolute_url(),
                *(battle.url("battle-report") for battle in campaign.battles.all()),
            ]
            assert all(client.get(url).status_code < 500 for url in urls)
