"""The site's tables as they stood after any set of migrations, described for either database."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Any

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader

from muster.database import check_site_is_not_newer

Migration = tuple[str, str]  # Its app and its name.
Table = type[models.Model]

# Who is signed in, and who failed to be. A backup that goes astray must sign nobody in.
# Their migrations are left out too, so that a backup does not depend on those libraries' versions.
FLEETING_APPS = {"sessions", "axes"}

# The first that fits. JSON travels as its text, which keeps JSON's null apart from SQL's.
VALUE_TYPES: list[tuple[Any, type]] = [
    (models.IntegerField, int),
    (models.BooleanField, bool),
    (models.FloatField, float),
    (models.CharField | models.TextField | models.JSONField, str),
    (models.DateTimeField, datetime),
    (models.DateField, date),
    (models.BinaryField, bytes),
]


def applied_migrations() -> list[Migration]:
    loader = MigrationLoader(connection)
    check_site_is_not_newer(loader)
    return sorted(set(loader.applied_migrations) & set(loader.graph.nodes))


def tables_after(migrations: Collection[Migration]) -> dict[str, Table]:
    state = MigrationLoader(None).graph.make_state(list(migrations))
    tables = state.apps.get_models(include_auto_created=True)
    return {table._meta.db_table: table for table in tables}


def lasting(migrations: Collection[Migration]) -> list[Migration]:
    return [(app, name) for app, name in migrations if app not in FLEETING_APPS]


def fields_of(table: Table) -> dict[str, "models.Field[Any, Any]"]:
    """By column name, in an order that does not depend on how the migrations ran."""
    fields = {str(field.column): field for field in table._meta.local_concrete_fields}
    return dict(sorted(fields.items()))


def value_type(field: "models.Field[Any, Any]") -> type:
    if isinstance(field, models.ForeignKey):
        return value_type(field.target_field)
    for kind, python_type in VALUE_TYPES:
        if isinstance(field, kind):
            return python_type
    raise TypeError(f"A backup cannot hold {field}.")
