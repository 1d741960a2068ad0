"""Finds the roster in an XLSX workbook, and gives it as the text that a CSV file would hold."""

import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from decimal import Decimal
from itertools import islice

from openpyxl.worksheet.worksheet import Worksheet

from rules.refusal import Refusal
from rules.rosters.cells import quoted, tidy
from rules.rosters.columns import ROWS_ABOVE_HEADER, fit
from rules.rosters.files import MOST_COLUMNS, MOST_ROWS, Decoded, check_length, decode
from rules.rosters.packages import open_workbook
from rules.rosters.writing import csv_text
from rules.system import System
from rules.words import listed
from rules.zips import is_zip

LONGEST_HEADING = 200  # Of a cell, as much as is looked at to choose a sheet.
LAST_ROW = 1_048_576  # Of any sheet. Formatting alone can stretch one this far.
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def decode_upload(content: bytes, systems: Iterable[System]) -> Decoded:
    """The text of a roster file of either kind. Its first bytes tell which, and not its name."""
    if content.startswith(OLD_OFFICE):
        raise Refusal(
            "This is an old Excel workbook (.xls), or one locked with a password. "
            "Save it as an Excel workbook (.xlsx) with no password, or as CSV."
        )
    if not is_zip(content):
        return decode(content)
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _read(content, list(systems))
    except Refusal:
        raise
    # For a damaged file, openpyxl lets through whatever its zip and XML readers raise.
    except Exception as error:
        raise Refusal(
            "This workbook is damaged. Open it in your spreadsheet and save a new copy, "
            "or paste its cells."
        ) from error


def _read(content: bytes, systems: list[System]) -> Decoded:
    book, unworked = open_workbook(content)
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
    if cell := unworked.get(chosen.title):
        raise Refusal(
            f"The formula in cell {cell} has never been worked out. "
            "Open the workbook in your spreadsheet and save it again."
        )
    text = csv_text(_table(chosen))
    if others := [quoted(sheet.title) for sheet in fits if sheet is not chosen]:
        return Decoded(text, (f"Read the sheet {quoted(chosen.title)}, and not {listed(others)}.",))
    return Decoded(text)


def _rows(sheet: Worksheet) -> Iterator[tuple[object, ...]]:
    # The bounds are given, since some programs state a sheet's size wrongly.
    return sheet.iter_rows(1, LAST_ROW, 1, MOST_COLUMNS + 1, values_only=True)


def _table(sheet: Worksheet) -> list[list[str]]:
    table: list[list[str]] = []
    filled = letters = 0
    blank = (None,) * (MOST_COLUMNS + 1)
    for number, row in enumerate(_rows(sheet), 1):
        if row == blank:
            continue
        # Every cell can name the same long text, which the file holds only once.
        letters += sum(len(value) for value in row if isinstance(value, str))
        check_length(letters)
        texts = ["" if value is None else _text(value) for value in row]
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
