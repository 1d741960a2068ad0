"""What backups and checks need of a database, said in the words of either one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from rules.refusal import Refusal

_BEGIN = {
    # Not `atomic`, which on SQLite takes the write lock and would hold up the game.
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}


class NewerSite(Refusal):
    """The database has had migrations that this Muster lacks."""


def check_site_exists() -> None:
    unopened = connection.vendor == "sqlite" and connection.connection is None
    # Merely connecting would make SQLite's file.
    missing = unopened and not Path(connection.settings_dict["NAME"]).exists()
    if missing or not MigrationRecorder(connection).applied_migrations():
        raise Refusal(f"There is no site in {settings.DATA_FOLDER} yet. Check MUSTER_DATA.")


def check_site_is_current() -> None:
    check_site_exists()
    if needs_upgrade():
        raise Refusal("The database is not up to date. Start Muster once, and then try again.")


def needs_upgrade() -> bool:
    executor = MigrationExecutor(connection)
    check_site_is_not_newer(executor.loader)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def check_site_is_not_newer(loader: MigrationLoader) -> None:
    squashed = {old for new in loader.replacements.values() for old in new.replaces}
    if set(loader.applied_migrations) - set(loader.disk_migrations) - squashed:
        raise NewerSite(
            "This site was last run by a newer Muster. "
            "Upgrade Muster, or restore a backup that this version made."
        )


@contextmanager
def one_moment() -> Iterator[None]:
    """Every query inside sees the site as it stood at the first, whoever writes meanwhile."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            yield
        finally:
            connection.rollback()


def others_are_connected() -> bool:
    """Only PostgreSQL can tell."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None
