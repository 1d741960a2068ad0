"""Finds the roster in an XLSX workbook, and gives it as the text that a CSV file would hold."""

import io
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from decimal import Decimal
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.worksheet import Worksheet

from rules.refusal import Refusal
from rules.rosters.cells import quoted, tidy
from rules.rosters.columns import ROWS_ABOVE_HEADER, fit
from rules.rosters.files import MOST_COLUMNS, MOST_ROWS, Decoded, check_length, decode
from rules.rosters.writing import csv_text
from rules.system import System
from rules.words import listed
from rules.zips import is_crowded

MOST_MEGABYTES = 20  # Unpacked.
MOST_WORKBOOK_BYTES = MOST_MEGABYTES * 1_000_000
MOST_SHEETS = 100
MOST_ELEMENTS = 1_000_000  # Of XML. A filled cell takes two or three.
MOST_STYLE_ELEMENTS = 100_000  # Which are far slower to read.
LONGEST_HEADING = 200  # Of a cell, as much as is looked at to choose a sheet.
LAST_ROW = 1_048_576  # Of any sheet. Formatting alone can stretch one this far.

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SAVE_AGAIN = "Save it as an Excel workbook (.xlsx) or as CSV."
COPY_OUT = "Copy the roster's sheet into a new workbook, or save it as CSV."
TOO_BIG = f"This workbook is over {MOST_MEGABYTES} MB once unpacked. {COPY_OUT}"


def decode_upload(content: bytes, systems: Iterable[System]) -> Decoded:
    """The text of a roster file of either kind. Its first bytes tell which, and not its name."""
    if content.startswith(OLD_OFFICE):
        raise Refusal(
            "This is an old Excel workbook (.xls), or one locked with a password. "
            "Save it as an Excel workbook (.xlsx) with no password, or as CSV."
        )
    if not content.startswith(ZIP):
        return decode(content)
    try:
        _check_package(content)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _read(_unpacked(content), list(systems))
    except Refusal:
        raise
    # For a damaged file, openpyxl lets through whatever its zip and XML readers raise.
    except Exception as error:
        raise Refusal(
            "This workbook is damaged. Open it in your spreadsheet and save a new copy, "
            "or paste its cells."
        ) from error


def _check_package(content: bytes) -> None:
    if len(content) > MOST_WORKBOOK_BYTES:
        raise Refusal(TOO_BIG)
    if is_crowded(content):
        raise Refusal(f"This workbook holds far too many files. {COPY_OUT}")
    with ZipFile(io.BytesIO(content)) as package:
        if "content.xml" in package.namelist():
            raise Refusal(f"This is an OpenDocument file (.ods). {SAVE_AGAIN}")
        if "xl/workbook.xml" not in package.namelist():
            raise Refusal(f"This file is not an XLSX workbook. {SAVE_AGAIN}")
        if sum(part.file_size for part in package.infolist()) > MOST_WORKBOOK_BYTES:
            raise Refusal(TOO_BIG)


def _unpacked(content: bytes) -> bytes:
    """The workbook with no part packed, as openpyxl would unpack one beyond its stated size."""
    elements = 0
    with ZipFile(io.BytesIO(content)) as package, ZipFile(plain := io.BytesIO(), "w") as copy:
        for part in package.infolist():
            if part.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
                raise Refusal(f"This workbook is packed in an unusual way. {SAVE_AGAIN}")
            with package.open(part) as file:
                xml = file.read(part.file_size + 1)
            found = xml.count(b"<") - xml.count(b"</")
            if part.filename == "xl/styles.xml" and found > MOST_STYLE_ELEMENTS:
                raise Refusal(f"This workbook has too many styles. {COPY_OUT}")
            if (elements := elements + found) > MOST_ELEMENTS:
                raise Refusal(f"This workbook has too many cells. {COPY_OUT}")
            copy.writestr(part.filename, xml)
    return plain.getvalue()


def _read(content: bytes, systems: list[System]) -> Decoded:
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS:
        raise Refusal(f"This workbook has over {MOST_SHEETS} sheets. Save the roster's as CSV.")
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    tops = {
        sheet: [list(map(_heading, row)) for row in islice(_rows(sheet), ROWS_ABOVE_HEADER)]
        for sheet in shown
    }
    fits = {
        sheet: max(fit(top, system) for system in systems)
        for sheet, top in tops.items()
        if any(map(any, top))
    }
    if not fits:
        raise Refusal("The workbook is empty.")
    chosen = max(fits, key=lambda sheet: (fits[sheet], sheet is book.active))
    formulas = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)[chosen.title]
    text = csv_text(_table(chosen, formulas))
    if others := [quoted(sheet.title) for sheet in fits if sheet is not chosen]:
        return Decoded(text, (f"Read the sheet {quoted(chosen.title)}, and not {listed(others)}.",))
    return Decoded(text)


def _rows(sheet: Worksheet) -> Iterator[tuple[object, ...]]:
    # The bounds are given, since some programs state a sheet's size wrongly.
    return sheet.iter_rows(1, LAST_ROW, 1, MOST_COLUMNS + 1, values_only=True)


def _table(values: Worksheet, formulas: Worksheet) -> list[list[str]]:
    table: list[list[str]] = []
    filled = letters = 0
    cells = values.iter_rows(1, LAST_ROW, 1, MOST_COLUMNS + 1)
    for number, (row, sources) in enumerate(zip(cells, _rows(formulas), strict=False), 1):
        if sources.count(None) == len(sources):
            continue
        for cell, source in zip(row, sources, strict=True):
            # A formula whose result is empty text has a type other than "n", for number.
            if cell.value is None and source is not None and cell.data_type == "n":
                raise Refusal(
                    f"The formula in cell {cell.coordinate} has never been worked out. "
                    "Open the workbook in your spreadsheet and save it again."
                )
        # Every cell can name the same long text, which the file holds only once.
        letters += sum(len(cell.value) for cell in row if isinstance(cell.value, str))
        check_length(letters)
        texts = ["" if cell.value is None else _text(cell.value) for cell in row]
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            table += [[]] * (number - 1 - len(table)) + [texts]
            filled += 1
        if filled > MOST_ROWS:
            break  # The table's own check says so.
    width = max(map(len, table), default=0)
    return [row and row + [""] * (width - len(row)) for row in table]


def _heading(value: object) -> str:
    return _text(value[:LONGEST_HEADING] if isinstance(value, str) else value)


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            # As many digits as a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
            return f"{Decimal(f'{value:.15g}'):f}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return tidy(str(value))
