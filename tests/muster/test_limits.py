"""The manual's table of limits is true, and each reader refuses a file that goes past them."""

import gzip
import io
import json
import re
import struct
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name as limit
from random import Random
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from django.conf import settings
from django.urls import reverse

from muster.archive.reading import unpack
from rules import json_bounds
from rules.azgaar.files import read_world
from rules.battletech.files.mechs.text import contents_of
from rules.engine import battle_file
from rules.json_bounds import JsonBounds
from rules.money import COIN
from rules.refusal import Refusal
from rules.rosters import packages
from tests.rules.rosters.test_workbooks import SHEET, SOUND, parts_of, read, zipped

MANUAL = Path(__file__).parents[2] / "docs" / "limits.md"
MB = 1_000_000
FIGURES = {
    "Roster: Text": [limit("rules.rosters.files.MOST_BYTES") / MB],
    "Roster: Rows and columns": [
        limit("rules.rosters.files.MOST_ROWS"),
        limit("rules.rosters.files.MOST_COLUMNS"),
    ],
    "Roster: Units": [
        limit("rules.rosters.columns.MOST_COUNT"),
        limit("rules.rosters.reader.MOST_UNITS"),
    ],
    "Roster: Factions": [limit("military.rosters.planner.MOST_FACTIONS")],
    "Roster: A name that Muster did not export": [limit("rules.rosters.cells.MOST_LETTERS")],
    "Workbook: Size": [limit("rules.rosters.packages.MOST_MEGABYTES")],
    "Workbook: Sheets": [limit("rules.rosters.packages.MOST_SHEETS")],
    "Workbook: XML elements, two or three to a cell": [
        limit("rules.rosters.packages.MOST_CELL_ELEMENTS"),
        limit("rules.rosters.packages.MOST_OTHER_ELEMENTS"),
    ],
    "Workbook: One XML tag": [limit("rules.rosters.packages.LONGEST_TAG") / 1000],
    "Archive: Size": [limit("muster.archive.layout.MOST_MEGABYTES")],
    "Archive: People named": [limit("muster.archive.layout.MOST_PEOPLE")],
    "Battle file: Size": [limit("rules.engine.battle_file.MOST_MEGABYTES")],
    "Battle file: Steps": [limit("rules.engine.battle_file.MOST_STEPS")],
    "World file: Size": [limit("rules.azgaar.files.wrappers.MOST_WORLD_BYTES") / MB],
    "World file: Points in a `.map`": [limit("rules.azgaar.files.arrays.MOST_POINTS")],
    "World file: Lines in a `.map`": [limit("rules.azgaar.files.records.MOST_LINES")],
    "World file: States": [limit("rules.azgaar.files.assembly.MOST_STATES")],
    "World file: Regiments": [limit("military.worlds.forms.MOST_REGIMENTS")],
    "World file: Unit types": [limit("rules.azgaar.raising.unit_types.MOST_UNIT_TYPES")],
    "World file: A name, cut to fit": [
        limit("rules.azgaar.files.entries.LONGEST_NAME"),
        limit("rules.azgaar.files.regiments.LONGEST_REGIMENT_NAME"),
        limit("rules.azgaar.files.assembly.LONGEST_FULL_NAME"),
    ],
    "World file: A note, cut to fit": [limit("rules.azgaar.files.text.LONGEST_NOTE")],
    "JSON: Nesting": [limit("rules.json_bounds.DEEPEST")],
    "JSON: Values in one file": [limit("rules.json_bounds.MOST_VALUES")],
    "`.mtf`: One file": [limit("rules.battletech.files.mechs.text.LARGEST") / 1000],
    "`.mtf`: All the zips of one upload": [
        limit("rules.zips.MOST_FILES"),
        limit("rules.uploads.MOST_MEGABYTES"),
    ],
    "`.board`: One file": [limit("rules.battletech.files.boards_text.LARGEST") / MB],
    "`.board`: Files at once": [limit("battles.maps.imports.MOST_FILES")],
    "Backup: Size": [limit("muster.backups.files.MOST_BYTES") / 2**20],
    "Backup: One row": [limit("muster.backups.files.MOST_ROW_BYTES") / 2**20],
    "Battle: A board's side": [limit("rules.engine.limits.LONGEST_SIDE")],
    "Battle: Armies and units": [
        limit("rules.engine.limits.MOST_ARMIES"),
        limit("rules.engine.limits.MOST_UNITS"),
    ],
    "Battle: Sides": [
        limit("rules.tome.battle.MOST_SIDES"),
        limit("rules.swrpg.battle.MOST_SIDES"),
        limit("rules.battletech.battle.opening.MOST_SIDES"),
        limit("rules.azgaar.battle.MOST_SIDES"),
    ],
    "Battle: A figure that the GM gives a unit": [limit("rules.engine.limits.HIGHEST_FIGURE")],
    "Battle: Practice battles kept by one person": [limit("battles.practice.services.MOST_KEPT")],
    "Odds: Runs on the page": [limit("battles.odds.reckoning.RUNS")],
    "Odds: Runs of `simulate`": [limit("rules.engine.simulation.MOST_RUNS")],
    "Odds: Orders before a run is a draw": [limit("rules.engine.simulation.MOST_ORDERS")],
    "Campaign: One advance": [limit("campaign.clock.planner.MOST_YEARS")],
    "Campaign: Units recruited at once": [limit("units.recruits.services.MOST_AT_ONCE")],
    "Campaign: Training left for a recruit": [limit("military.recruiting.forms.MOST_DAYS_LEFT")],
    "Campaign: One amount of money": [limit("rules.money.MOST_MONEY") / COIN],
    "Campaign: Requests waiting": [limit("military.requests.services.MOST_PENDING")],
    "Calendar: Months and festivals": [
        limit("rules.calendar_edits.MOST_PERIODS"),
        limit("rules.calendar_edits.MOST_DAYS"),
    ],
    "Calendar: Days in a week": [limit("rules.calendar_edits.MOST_WEEKDAYS")],
    "World: One march": [
        limit("rules.azgaar.marches.MOST_WAYPOINTS"),
        limit("military.marches.journeys.MOST_DAYS"),
    ],
    "World: Troops of one type in a regiment": [limit("rules.azgaar.regiments.MOST_TROOPS")],
    "Site: Wrong passwords for one name from one address": [
        settings.AXES_FAILURE_LIMIT,
        settings.AXES_COOLOFF_TIME.seconds / 60,
    ],
    "Site: One upload": [limit("muster.serving.sizes.MOST_MEGABYTES")],
    "Site: One form": [
        settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
        settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
    ],
}


def test_the_table_gives_the_figures_in_the_code():
    rows = re.findall(r"^\| (.+) \| (.+) \| (.+) \|$", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert {
        f"{where}: {what}": list(map(int, re.findall(r"\d+", most.replace(",", ""))))
        for where, what, most in rows[1:]
    } == FIGURES


def nested(depth):
    return b"[" * depth + b"]" * depth


def crowd():
    return b"[" + b"0," * 5_000_000 + b"0]"


def export(states):
    return gzip.compress(b'{"info":{},"settings":{},"pack":{"states":%b}}' % states, 1)


def map_save(grid):
    return b"1.99.0|\n\n\n\n\n<svg/>\n" + b'{"spacing":%b}\n' % grid + b"[]\n" * 40


def workbook_with(part, end, more):
    parts = parts_of(SOUND)
    return zipped(parts | {part: parts[part].replace(end, more + end)})


def with_rows(rows):
    return workbook_with(SHEET, b"</sheetData>", rows)


def with_twins(count):
    """More sheets, which all name the first one's part."""
    sheet = re.search(b"<sheet .*?/>", parts_of(SOUND)["xl/workbook.xml"])[0]
    return workbook_with("xl/workbook.xml", b"</sheets>", sheet * count)


def packed_oddly():
    with ZipFile(file := io.BytesIO(), "w", ZIP_BZIP2) as package:
        package.writestr("xl/workbook.xml", "")
    return file.getvalue()


def listing():
    """The directory of a zip with very many files."""
    return b"PK\x03\x04" + b"PK\x01\x02" * 20_000


RANGES = b'<dataValidation sqref="%b"/>' % (b"A1 " * 10_000)
DTD = b'<!DOCTYPE worksheet [<!ENTITY a "b">]>'
LONG_CELL = b'<c t="inlineStr"><is><t>%b</t></is></c>' % (b"a" * 30_000)
BEYOND = {
    "deep battle": (battle_file.read, lambda: nested(100_000), "64 deep"),
    "crowded battle": (battle_file.read, crowd, "5,000,000 values"),
    "deep archive": (unpack, lambda: zipped({"manifest.json": nested(65)}), "64 deep"),
    "crowded archive": (unpack, lambda: zipped({"manifest.json": crowd()}), "5,000,000 values"),
    "archive of files": (unpack, listing, "too many files"),
    "deep export": (read_world, lambda: export(nested(65)), "64 deep"),
    "very deep export": (read_world, lambda: export(nested(100_000)), "64 deep"),
    "crowded export": (read_world, lambda: export(crowd()), "5,000,000 values"),
    "deep map": (read_world, lambda: map_save(nested(65)), "64 deep"),
    "crowded map": (read_world, lambda: map_save(crowd()), "5,000,000 values"),
    "long map": (read_world, lambda: b"1.99.0|" + b"a\n" * 500_001, "500,000 lines"),
    "workbook of files": (read, listing, "too many files"),
    "workbook of one tag": (read, lambda: with_rows(b"<row%b/>" % (b" " * MB)), "or rules"),
    "workbook of ranges": (read, lambda: with_rows(RANGES * 100), "or rules"),
    "workbook of entities": (read, lambda: workbook_with(SHEET, b"<worksheet", DTD), "damaged"),
    "workbook of sheets": (read, lambda: with_twins(100), "100 sheets"),
    "workbook of one sheet twice": (read, lambda: with_twins(1), "damaged"),
    "workbook of text": (read, lambda: with_rows(b"<row>%b</row>" % (LONG_CELL * 40)), "1 MB"),
    "workbook of styles": (
        read,
        lambda: workbook_with("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 50_000),
        "too many styles",
    ),
    "oddly packed workbook": (read, packed_oddly, "unusual way"),
}


@pytest.mark.parametrize("case", BEYOND)
def test_a_file_beyond_a_limit_is_refused_with_the_cause(case):
    reader, make, cause = BEYOND[case]
    with pytest.raises(Refusal, match=cause):
        reader(make())


def test_a_workbook_with_too_many_cells_is_refused(monkeypatch):
    monkeypatch.setattr(packages, "MOST_CELL_ELEMENTS", 100)
    assert read(SOUND)
    with pytest.raises(Refusal, match="too many cells"):
        read(with_rows(b"<row/>" * 100))


def test_a_workbooks_drawings_count_towards_no_limit_but_its_size():
    drawing = b"<wsDr>%b</wsDr>" % (b"<shape/>" * 60_000)
    assert read(zipped(parts_of(SOUND) | {"xl/drawings/drawing1.xml": drawing})) == read(SOUND)


def test_an_upload_is_refused_by_its_length_and_never_read(gm, signed_in):
    # Reading past the few bytes that are sent would fail the test client.
    form, length = {"file": io.BytesIO(b"PK")}, str(200 * MB + 1)
    reply = signed_in(gm).post(reverse("archive-import"), form, CONTENT_LENGTH=length)
    assert reply.status_code == 413
    assert "up to 200 MB" in reply.text


def test_a_strangers_large_file_is_not_kept(db, client):
    reply = client.post(reverse("sign-in"), {"file": io.BytesIO(bytes(3 * MB))})
    assert reply.url.startswith(reverse("sign-in"))
    assert not reply.wsgi_request.FILES


def test_a_workbook_that_understates_a_part_is_refused():
    content = bytearray(zipped(parts_of(SOUND) | {"pad.xml": bytes(MB)}))
    struct.pack_into("<L", content, content.rindex(b"PK\x01\x02") + 24, 10)
    with pytest.raises(Refusal, match="damaged"):
        read(bytes(content))


def test_a_long_run_of_returns_is_only_line_ends():
    assert contents_of(b"mass:20" + b"\r" * 199_000 + b"era:3025").values["era"] == "3025"


def test_brackets_and_commas_in_text_are_not_counted(monkeypatch):
    monkeypatch.setattr(json_bounds, "MOST_VALUES", 66)
    texts = json.dumps(["\\", '"[{,' * 50_000, "]"]).encode()
    bounds = JsonBounds()
    bounds.check(b"[" * 63 + texts + b"]" * 63)
    with pytest.raises(Refusal):  # The documents of one file share the limit.
        bounds.check(b"[0]")


def mangled(content, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(content))
        noise = rng.choice([b"", b'"', b",", b"\n", b"\0", b"-1", b"9" * 20, rng.randbytes(2)])
        content = content[:at] + noise + content[at + rng.randrange(3) :]
    return content


def mangled_sheet(rng):
    parts = parts_of(SOUND)
    return zipped(parts | {SHEET: mangled(parts[SHEET], rng)})


ROSTER = b'Name,Race,Count,Levy\r\n"Orcs, 1st",Orc,2,12.5\r\nBows,Elf,1,\r\n'


@pytest.mark.parametrize(
    "make",
    [lambda rng: mangled(ROSTER, rng), lambda rng: mangled(SOUND, rng), mangled_sheet],
    ids=["text", "workbook", "sheet"],
)
def test_a_mangled_roster_is_read_or_refused(make):
    rng = Random(8)
    for _ in range(40):
        with suppress(Refusal):
            roster, _ = read(make(rng))
            assert all(row.name and row.count > 0 for row in roster.rows)
