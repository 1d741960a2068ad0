"""Brings a site's database up to this version of Muster."""

from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from muster.backups.writing import backup_before
from muster.serving.lock import turn_to_upgrade


@turn_to_upgrade()
def database_upgrade() -> Path | None:
    """Run the migrations that are due. Returns the backup, if one was taken first."""
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return None
    backup = backup_before("upgrade") if executor.loader.applied_migrations else None
    call_command("migrate", interactive=False, verbosity=0)
    return backup
