"""Reading thousands of units quickly."""

from collections.abc import Callable
from functools import cache

import msgspec
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from rules.sheets import Sheet
from units.models import Unit

SHEET_TEXT = Cast("sheet_data", TextField())


def sheet_decoder() -> Callable[[str], Sheet]:
    """Reads `SHEET_TEXT`. Most units share a sheet, so each distinct one is decoded once."""
    return cache(msgspec.json.Decoder(Sheet).decode)


def with_sheets(units: QuerySet[Unit]) -> list[Unit]:
    """The units, for reading only."""
    decode = sheet_decoder()
    loaded: list[Unit] = []
    for unit in units.defer("answers", "sheet_data").annotate(sheet_text=SHEET_TEXT):
        unit.sheet = decode(unit.sheet_text)
        loaded.append(unit)
    return loaded
