"""Replaces the whole site with a backup, in one transaction."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from django.core.management.color import no_style
from django.db import DatabaseError, DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from muster.backups import schema
from muster.backups.files import Backup, backup_open, damaged
from muster.backups.writing import backup_before, backups_folder
from muster.database import NewerSite, others_are_connected
from muster.serving.lock import site_held
from rules.refusal import Refusal

MOST_PARAMETERS = 999  # In one statement, on the oldest SQLite.


def site_restore(*, path: Path) -> Path | None:
    """Returns the copy of the site that was replaced, if there was one."""
    with site_held("Stop Muster before you restore a backup."), backup_open(path) as backup:
        if others_are_connected():  # Such as a Muster with another data folder.
            raise Refusal("Something else is connected to the database. Stop it, then restore.")
        with _copy_kept() as copy:
            try:
                # SQLite changes tables in a transaction only if its checks were off beforehand.
                with connection.constraint_checks_disabled(), transaction.atomic():
                    _drop_tables()
                    _create_tables(backup.manifest.migrations)
                    _fill_tables(backup)
                    _upgrade_tables()
            except (DataError, IntegrityError, OverflowError) as error:
                raise damaged(error) from error
        return copy


def _copy_kept() -> AbstractContextManager[Path | None]:
    """Keeps the site that is about to be replaced, in whatever way it can be kept."""
    try:
        return _backup_kept(backup_before("restore") if schema.applied_migrations() else None)
    except NewerSite:
        if connection.vendor != "sqlite":
            raise Refusal(
                "This database was last used by a newer Muster. Restore into an empty one."
            ) from None
        return _database_set_aside("newer")
    except DatabaseError:
        if connection.vendor != "sqlite":
            raise
        return _database_set_aside("damaged")


@contextmanager
def _backup_kept(copy: Path | None) -> Iterator[Path | None]:
    """A restore that is refused replaces nothing, so it needs no copy."""
    try:
        yield copy
    except Refusal:
        if copy:
            copy.unlink()
        raise


@contextmanager
def _database_set_aside(why: str) -> Iterator[Path]:
    """A SQLite file that this Muster cannot back up is kept as it is."""
    connection.close()
    database = connection.settings_dict["NAME"]
    copy = backups_folder() / f"{why}-{timezone.now():%Y-%m-%d-%H%M%S-%f}.sqlite3"
    places = {Path(f"{database}{end}"): Path(f"{copy}{end}") for end in ("", "-wal", "-shm")}
    moved = {old: old.replace(new) for old, new in places.items() if old.exists()}
    try:
        yield copy
    except BaseException:
        connection.close()
        for old, new in moved.items():
            new.replace(old)
        raise


def _drop_tables() -> None:
    """Only Muster's own: a PostgreSQL database may hold others."""
    migrations = schema.applied_migrations()
    if not migrations:
        return
    with connection.schema_editor() as editor:
        for name in schema.tables_after(migrations):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})
    MigrationRecorder(connection).flush()


def _create_tables(migrations: list[schema.Migration]) -> None:
    executor = MigrationExecutor(connection)
    whole_plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(one, back) for one, back in whole_plan if (one.app_label, one.name) in migrations]
    executor.migrate(migrations, plan=plan)


def _fill_tables(backup: Backup) -> None:
    if connection.vendor == "postgresql":
        # A migration that adds a foreign key has it checked row by row until the transaction ends.
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
    for name in backup.tables:
        _fill_table(backup, name)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for sql in connection.ops.sequence_reset_sql(no_style(), list(backup.tables.values())):
            cursor.execute(sql)


def _fill_table(backup: Backup, name: str) -> None:
    """Plain SQL, since saving a model is slower, and would stamp it with today's date."""
    fields = schema.fields_of(backup.tables[name])
    quote = connection.ops.quote_name
    insert = f"INSERT INTO {quote(name)} ({', '.join(map(quote, fields))}) VALUES "
    marks = f"({', '.join(['%s'] * len(fields))})"
    adapted = [None if schema.value_type(one) in {int, str} else one for one in fields.values()]
    at_once = MOST_PARAMETERS // len(fields)
    with connection.cursor() as cursor:
        database = cursor.db
        for batch in backup.batches(name):
            for start in range(0, len(batch), at_once):
                rows = batch[start : start + at_once]
                values: list[Any] = [
                    field.get_db_prep_save(value, database) if field else value
                    for row in rows
                    for field, value in zip(adapted, row, strict=True)
                ]
                cursor.execute(insert + ", ".join([marks] * len(rows)), values)


def _upgrade_tables() -> None:
    def check_rows(action: str, *_: object) -> None:
        # PostgreSQL alters no table while an earlier migration's rows wait to be checked.
        if action == "apply_success":
            connection.check_constraints()

    executor = MigrationExecutor(connection, check_rows)
    executor.migrate(executor.loader.graph.leaf_nodes())
