import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.rosters.files import split
from rules.rosters.packages import MOST_WORKBOOK_BYTES
from rules.rosters.reader import read_roster
from rules.rosters.workbooks import decode_upload

HEADINGS = ["Name", "Race", "Count", "Conscripts", "Levy"]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def parts_of(content):
    package = ZipFile(io.BytesIO(content))
    return {name: package.read(name) for name in package.namelist()}


def read(content):
    source = decode_upload(content, SYSTEMS.values())
    return read_roster(split(source.text), SYSTEMS["tome"]), source.warnings


def test_the_roster_is_found_among_the_sheets_and_read_as_it_is_shown():
    rows = [["My army"], [], HEADINGS, [7, "Orc", 3.0, True, 0.1 + 0.2]]
    roster, warnings = read(workbook(Notes=[["Name", "Phone"]], Troops=rows, Empty=[]))
    [row] = roster.rows
    assert (row.number, row.name, row.count, row.sheet.price) == (4, "7", 3, 30)
    assert row.design["conscript"] is True
    assert warnings == ("Read the sheet “Troops”, and not “Notes”.",)


def test_a_formula_gives_its_saved_value_or_is_refused():
    content = workbook(Troops=[HEADINGS, ["Orcs", "Orc", "=2*2"]])
    with pytest.raises(Refusal, match="cell C2 has never been worked out"):
        read(content)
    parts = parts_of(content)
    parts[SHEET] = parts[SHEET].replace(b"<v />", b"<v>4</v>").replace(b"<v></v>", b"<v>4</v>")
    assert read(zipped(parts))[0].rows[0].count == 4


SOUND = workbook(Troops=[HEADINGS, ["Orcs", "Orc"]])
REFUSED = {
    "old Excel workbook": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1",
    "OpenDocument": lambda: zipped({"content.xml": ""}),
    "not an XLSX": lambda: zipped({"word/document.xml": ""}),
    "is damaged": lambda: SOUND[:-40],
    "damaged. Open": lambda: zipped(parts_of(SOUND) | {SHEET: b"<worksheet><"}),
    "once unpacked": lambda: zipped(parts_of(SOUND) | {"pad": bytes(MOST_WORKBOOK_BYTES)}),
    "is empty": lambda: workbook(Troops=[]),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_reason(reason):
    with pytest.raises(Refusal, match=reason):
        read(REFUSED[reason]())
