"""Opens an archive from elsewhere, trusting nothing in it. It needs no database."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from zipfile import ZipFile

import msgspec
from django.db.models import BigIntegerField, JSONField

from campaign.models import User
from muster.archive.checks.campaign import check_campaign
from muster.archive.columns import type_of
from muster.archive.layout import (
    KIND,
    MANIFEST,
    MOST_BYTES,
    MOST_MEGABYTES,
    MOST_PEOPLE,
    VERSION,
    Archive,
    Manifest,
    Row,
    file_of,
)
from muster.archive.people import LONGEST_NAME
from muster.archive.rows import damaged, faults_in
from muster.archive.tables import TABLES, Table
from muster.archive.upgrades import upgraded
from rules import zips
from rules.engine.inspection import check_values
from rules.json_bounds import JsonBounds
from rules.refusal import Refusal, require

NOT_AN_ARCHIVE = "That is not a campaign archive. Choose one that Muster exported."
NEWER = "That archive comes from a newer version of Muster. Upgrade to read it."
LARGEST_SUM = 2**62  # A database fails on a sum beyond 2**63.


def _check_length(length: int) -> None:
    if length > MOST_BYTES:
        raise Refusal(f"That archive is too large. The most is {MOST_MEGABYTES} MB, unpacked.")


def unpack(data: bytes) -> Archive:
    _check_length(len(data))
    if not zips.is_zip(data):
        raise Refusal(NOT_AN_ARCHIVE)
    if zips.is_crowded(data):
        raise Refusal(f"That zip holds far too many files. {NOT_AN_ARCHIVE}")
    with _zip_faults():
        package = ZipFile(io.BytesIO(data))
    _check_length(zips.unpacked_size(package))
    if MANIFEST not in package.namelist():
        raise Refusal(NOT_AN_ARCHIVE)
    bounds = JsonBounds()
    manifest = _manifest(_part(package, MANIFEST, bounds))
    files = {name: _part(package, file_of(name), bounds) for name in manifest.tables}
    if manifest.version < VERSION:
        with faults_in("its tables"):
            files = upgraded(manifest, files)
    archive = Archive(manifest.people, {})
    counts: dict[object, int] = {User: len(manifest.people)}
    for table in TABLES:
        with faults_in(table.name):
            rows = _rows(table, files.pop(table.name), counts)
        archive.contents[table.label], counts[table.model] = rows, len(rows)
    check_campaign(archive)
    return archive


@contextmanager
def _zip_faults() -> Iterator[None]:
    try:
        yield
    except zips.DAMAGE as error:
        raise Refusal("That archive is damaged or cut short. Export it again.") from error


def _part(package: ZipFile, name: str, bounds: JsonBounds) -> bytes:
    if name not in package.namelist():
        raise damaged(name, "The file is missing")
    part = package.getinfo(name)
    if not zips.is_ordinary(part):
        raise damaged(name, "The file is packed in a way that Muster does not read")
    with _zip_faults():
        data = zips.read(package, part)
    with faults_in(name):
        bounds.check(data)
    return data


def _manifest(data: bytes) -> Manifest:
    with faults_in(MANIFEST):
        document = msgspec.json.decode(data)
    # Its label comes first, as a newer archive may differ in all else.
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise Refusal(NOT_AN_ARCHIVE)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Refusal(NEWER)
    with faults_in(MANIFEST):
        check_values(document)
        manifest = msgspec.convert(document, Manifest)
        require(manifest.version > 0, "It does not give its version.")
        columns = {table.name: table.columns for table in TABLES}
        known = manifest.version < VERSION or manifest.tables == columns
        require(known, "Its tables are not those of its version.")
        require(len(manifest.people) <= MOST_PEOPLE, f"It names over {MOST_PEOPLE:,} people.")
        named = all(0 < len(name) <= LONGEST_NAME for name in manifest.people)
        require(named, f"A person's name has 1 to {LONGEST_NAME} characters.")
    return manifest


def _rows(table: Table, data: bytes, counts: dict[object, int]) -> list[Row]:
    """A reference can be only to a row of this archive, and in its own table to an earlier one."""
    types = [type_of(field, counts.get(field.related_model, len(data))) for field in table.fields]
    row_type: Any = tuple.__class_getitem__(tuple(types))
    rows: list[Any] = msgspec.json.decode(data, type=list.__class_getitem__(row_type))
    for index, field in enumerate(table.fields):
        values = [row[index] for row in rows]
        if field.related_model is table.model:
            earlier = all((value or 0) < number for number, value in enumerate(values, 1))
            require(earlier, f"A row's {field.name} is not an earlier row.")
        elif isinstance(field, JSONField):
            check_values(values)
        elif isinstance(field, BigIntegerField):
            total = sum(abs(value or 0) for value in values)
            require(total < LARGEST_SUM, f"The figures for {field.name} are far too large.")
    return rows
