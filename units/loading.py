"""Reading thousands of units quickly."""

from functools import cache

import msgspec
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from rules.sheets import Sheet
from units.models import Unit


def with_sheets(units: QuerySet[Unit]) -> list[Unit]:
    """The units, for reading only. Most share a sheet, so each distinct one is decoded once."""
    decode = cache(msgspec.json.Decoder(Sheet).decode)
    lean = units.defer("answers", "sheet_data").annotate(sheet_text=Cast("sheet_data", TextField()))
    loaded: list[Unit] = []
    for unit in lean:
        unit.sheet = decode(unit.sheet_text)
        loaded.append(unit)
    return loaded
