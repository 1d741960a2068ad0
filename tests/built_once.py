"""Scenes that are slow to build are built once, and each later test is given a copy."""

from copy import deepcopy
from functools import wraps

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction


def built_once(build):
    """For a function that fills an empty database: later calls put back the rows that it made."""
    kept = {}

    @wraps(build)
    def scene():
        if not kept:
            before = _every_row()
            result = build()
            rows = {table: rows for table, rows in _every_row().items() if rows != before[table]}
            assert not any(before[table] for table in rows), "Ask for this fixture first."
            kept.update(result=result, rows=rows)
        else:
            _insert(kept["rows"])
        return deepcopy(kept["result"])

    return scene


def _every_row():
    rows = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.django_table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)} ORDER BY 1")
            rows[table] = cursor.fetchall()
    return rows


@transaction.atomic  # So that foreign keys are checked only when every table is in.
def _insert(tables):
    with connection.cursor() as cursor:
        for table, rows in tables.items():
            blanks = ", ".join(["%s"] * len(rows[0]))
            name = connection.ops.quote_name(table)
            cursor.executemany(f"INSERT INTO {name} VALUES ({blanks})", rows)
        models = apps.get_models(include_auto_created=True)
        for sql in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(sql)
