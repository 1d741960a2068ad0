"""Brings a site's database up to this version of Muster."""

from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from muster.backups.schema import applied_migrations
from muster.backups.writing import backup_before
from muster.database import needs_upgrade
from muster.serving.lock import turn_to_upgrade


@turn_to_upgrade()
def database_upgrade() -> Path | None:
    """Run the migrations that are due. Returns the backup, if one was taken first."""
    if not needs_upgrade():
        return None
    backup = backup_before("upgrade") if applied_migrations() else None
    if not connection.introspection.table_names():
        _tables_create()
    call_command("migrate", interactive=False, verbosity=0)
    return backup


def _tables_create() -> None:
    """Make an empty database's tables as the migrations would leave them, in one transaction.

    Migrating rebuilds every related model for each table, which doubles the first start.
    """
    loader, recorder = MigrationLoader(None), MigrationRecorder(connection)
    recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for table in loader.project_state().apps.get_models():
            editor.create_model(table)
        for app, name in loader.disk_migrations:
            recorder.record_applied(app, name)
