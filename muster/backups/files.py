"""A backup file: a ZIP of a manifest and, for each table, one JSON array a line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from types import GenericAlias
from zipfile import ZipFile, is_zipfile

import msgspec
from django.db.migrations.loader import MigrationLoader

from muster.backups.schema import Migration, Table, fields_of, tables_after, value_type
from rules import zips
from rules.refusal import Refusal

VERSION = 1
MANIFEST = "backup.json"
MB = 2**20
MOST_BYTES = 4096 * MB  # Of everything, unpacked.
MOST_ROW_BYTES = 64 * MB
BATCH_BYTES = MB // 4

Row = tuple[object, ...]


class Contents(msgspec.Struct):
    columns: list[str]
    rows: int


class Versioned(msgspec.Struct):
    """All that a manifest of any version is sure to hold."""

    version: int


class Manifest(Versioned):
    made_at: datetime
    migrations: list[Migration]
    tables: dict[str, Contents]


def entry_for(table_name: str) -> str:
    return f"tables/{table_name}.jsonl"


def is_backup(path: Path) -> bool:
    if not (path.is_file() and is_zipfile(path)):
        return False
    with _damage_refused(), ZipFile(path) as archive:
        return MANIFEST in archive.namelist()


def check_size(archive: ZipFile) -> None:
    # Reading an entry stops at the size that it declares, so these sizes cannot understate.
    size = zips.unpacked_size(archive)
    if size > MOST_BYTES:
        raise Refusal(
            f"This backup is too large: {size // MB:,} MB unpacked, and the limit is "
            f"{MOST_BYTES // MB:,} MB."
        )


def damaged(reason: object) -> Refusal:
    return Refusal(f"This backup is damaged ({str(reason).rstrip('.')}). Nothing was changed.")


@dataclass(frozen=True)
class Backup:
    archive: ZipFile
    manifest: Manifest
    tables: dict[str, Table]

    def batches(self, name: str) -> Iterator[list[Row]]:
        """A table's rows, a few at a time, with each value checked against its column's type."""
        fields = fields_of(self.tables[name]).values()
        types = [value_type(one) | None if one.null else value_type(one) for one in fields]
        decoder = msgspec.json.Decoder(GenericAlias(tuple, tuple(types)))
        batch: list[Row] = []
        size = 0
        with _damage_refused(), self.archive.open(entry_for(name)) as entry:
            while line := entry.readline(MOST_ROW_BYTES + 1):
                if len(line) > MOST_ROW_BYTES:
                    raise Refusal(f"This backup is too large: a row of {name} is over the limit.")
                batch.append(decoder.decode(line))
                size += len(line)
                if size >= BATCH_BYTES:
                    yield batch
                    batch, size = [], 0
        yield batch


@contextmanager
def backup_open(path: Path) -> Iterator[Backup]:
    """The backup, once every byte of it has been read and found sound."""
    if not path.is_file():
        raise Refusal(f"There is no file called {path}.")
    if not is_backup(path):
        raise Refusal(f"{path.name} is not a Muster backup, or it is damaged or incomplete.")
    with ZipFile(path) as archive:
        check_size(archive)
        manifest = _manifest(archive)
        backup = Backup(archive, manifest, _tables(manifest))
        for name, contents in manifest.tables.items():
            if sum(map(len, backup.batches(name))) != contents.rows:
                raise damaged(f"{name} has the wrong number of rows")
        yield backup


def _manifest(archive: ZipFile) -> Manifest:
    if not all(map(zips.is_ordinary, archive.infolist())):
        raise damaged("it is packed in a way that Muster does not use")
    with _damage_refused(), archive.open(MANIFEST) as entry:
        text = entry.read(MB)
        version = msgspec.json.decode(text, type=Versioned).version
        if version > VERSION:
            raise _newer(f"format {version}")
        return msgspec.json.decode(text, type=Manifest)


def _tables(manifest: Manifest) -> dict[str, Table]:
    graph = MigrationLoader(None).graph
    listed = set(manifest.migrations)
    if unknown := listed - set(graph.nodes):
        raise _newer("migration " + ".".join(min(unknown)))
    if not listed or any(not listed.issuperset(graph.forwards_plan(one)) for one in listed):
        raise damaged("its list of migrations is incomplete")
    tables = tables_after(manifest.migrations)
    expected = {name: list(fields_of(table)) for name, table in tables.items()}
    if expected != {name: contents.columns for name, contents in manifest.tables.items()}:
        raise damaged("its tables do not match its migrations")
    return tables


def _newer(sign: str) -> Refusal:
    return Refusal(f"This backup was made by a newer Muster ({sign}). Upgrade Muster first.")


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (*zips.DAMAGE, KeyError, msgspec.DecodeError) as error:
        raise damaged(error) from error
