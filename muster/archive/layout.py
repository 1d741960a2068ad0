"""The archive's envelope: a zip file with a manifest, and a file of JSON for each table."""

from msgspec import Struct

KIND = "muster-campaign"
VERSION = 1  # Raised when a table or a column changes. See upgrades.py.
MANIFEST = "manifest.json"
MOST_MEGABYTES = 200  # Unpacked.
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_PEOPLE = 1_000

# Each table's rows, by its label. A row's id is its place in the table, counted from 1.
Row = tuple[object, ...]
Contents = dict[str, list[Row]]


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    version: int
    people: list[str]  # The names in the history. Their ids count from 1 too.
    tables: dict[str, list[str]]  # The columns of each.


class Archive(Struct, frozen=True):
    people: list[str]
    contents: Contents


def file_of(table_name: str) -> str:
    return f"tables/{table_name}.json"
