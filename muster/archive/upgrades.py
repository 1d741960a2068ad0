"""Brings the tables of an older archive up to this version. They are checked afterwards."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from muster.archive.layout import Manifest
from muster.archive.tables import TABLES

Records = dict[str, list[dict[str, Any]]]  # By table's name: each row's values, by column.

# By the version that it starts from, what changes the records in place to suit the next.
# A new table, a new column with a default, and anything dropped need no step.
UPGRADES: dict[int, Callable[[Records], None]] = {}


def upgraded(manifest: Manifest, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each table's JSON, by its name, as this version would have written it."""
    records: Records = {
        name: [dict(zip(columns, row, strict=True)) for row in msgspec.json.decode(files[name])]
        for name, columns in manifest.tables.items()
    }
    for version in sorted(UPGRADES):
        if version >= manifest.version:
            UPGRADES[version](records)
    return {
        table.name: msgspec.json.encode(
            [
                [row.get(field.name, field.get_default()) for field in table.fields]
                for row in records.get(table.name, [])
            ]
        )
        for table in TABLES
    }
