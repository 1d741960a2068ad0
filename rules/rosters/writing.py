"""Writes a table as CSV or XLSX, in such a way that no text can be taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from rules.money import COIN
from rules.rosters.cells import tidy

Cell = str | int | Decimal | None
Rows = Sequence[Sequence[Cell]]  # The first holds the headings.

# Text that already has apostrophes before the sign gains one too, so that reading undoes it.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")
WIDEST_COLUMN = 60


def coins(amount: int) -> Decimal:
    return Decimal(amount) / COIN


def guarded(text: str) -> str:
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _LIKE_A_FORMULA.match(text) else text


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(tidy(cell)) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def write_csv(rows: Rows) -> bytes:
    """A file with the mark that tells Excel it is UTF-8."""
    return csv_text(rows).encode("utf-8-sig")


def write_xlsx(rows: Rows, title: str) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*rows, strict=True), 1):
        widest = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(widest + 3, WIDEST_COLUMN)

    def written(value: Cell, *, bold: bool) -> object:
        if not isinstance(value, str):
            return value
        text = re.sub("[\ufffe\uffff]", "", tidy(value))  # XML cannot hold these.
        cell = WriteOnlyCell(sheet, text or None)
        if text:
            cell.data_type = "s"
        if _LIKE_A_FORMULA.match(text):
            cell.quotePrefix = True  # It stays text even when the cell is edited.
        if bold:
            cell.font = Font(bold=True)
        return cell

    for number, row in enumerate(rows):
        sheet.append([written(value, bold=not number) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
