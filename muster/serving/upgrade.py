"""Brings a site's database up to this version of Muster."""

from pathlib import Path

from django.core.management import call_command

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
    call_command("migrate", interactive=False, verbosity=0)
    return backup
