"""Brings a site's database up to this version of Muster."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone


def database_upgrade() -> Path | None:
    """Run the migrations that are due. Returns the backup, if one was taken first."""
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return None
    has_data = bool(executor.loader.applied_migrations)
    backup = _back_up() if has_data and connection.vendor == "sqlite" else None
    call_command("migrate", interactive=False, verbosity=0)
    return backup


def _back_up() -> Path:
    folder = settings.DATA_FOLDER / "backups"
    folder.mkdir(exist_ok=True)
    backup = folder / f"before-upgrade-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
    draft = backup.with_suffix(".part")
    # Copying the file would miss whatever is still in the write-ahead log.
    with closing(sqlite3.connect(draft)) as copy:
        connection.connection.backup(copy)
    return draft.replace(backup)
