"""Makes a backup of the whole site, while others go on reading and writing it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db import models
from django.db.models.functions import Cast
from django.utils import timezone

from muster.backups import files, schema
from muster.database import check_site_exists, one_moment
from rules.refusal import Refusal


def backups_folder() -> Path:
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def backup_before(event: str) -> Path:
    """Back up into the site's own folder, under a name that is never pruned."""
    path = backups_folder() / f"before-{event}-{timezone.now():%Y-%m-%d-%H%M%S-%f}.zip"
    backup_write(path=path)
    return path


def backup_write(*, path: Path) -> None:
    """The file appears whole or not at all, and only its maker can read it."""
    check_site_exists()
    is_blank = not path.exists() or (path.is_file() and path.stat().st_size == 0)
    if not (is_blank or files.is_backup(path)):
        raise Refusal(f"{path} already exists and is not a backup. Choose another name.")
    try:
        with _draft_of(path) as archive, one_moment():
            migrations = schema.lasting(schema.applied_migrations())
            tables = schema.tables_after(migrations)
            contents = {name: _write_table(archive, table) for name, table in tables.items()}
            manifest = files.Manifest(files.VERSION, timezone.now(), migrations, contents)
            archive.writestr(files.MANIFEST, msgspec.json.encode(manifest))
            files.check_size(archive)
    except OSError as error:
        raise Refusal(f"Muster cannot write {path} ({error.strerror}).") from error


def _write_table(archive: ZipFile, table: schema.Table) -> files.Contents:
    fields = schema.fields_of(table)
    values = [
        Cast(one.attname, models.TextField()) if isinstance(one, models.JSONField) else one.attname
        for one in fields.values()
    ]
    encoder = msgspec.json.Encoder()
    count = 0
    with archive.open(files.entry_for(table._meta.db_table), "w", force_zip64=True) as entry:
        for row in table._base_manager.order_by("pk").values_list(*values).iterator(500):
            entry.write(encoder.encode(row) + b"\n")
            count += 1
    return files.Contents(list(fields), count)


@contextmanager
def _draft_of(path: Path) -> Iterator[ZipFile]:
    handle, name = tempfile.mkstemp(prefix=f"{path.name}.", suffix=".part", dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                yield archive
            file.flush()
            os.fsync(handle)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
