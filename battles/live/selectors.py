from functools import lru_cache
from typing import Literal

from django.db import connection
from django.shortcuts import get_object_or_404

from battles.models import Battle, Force

KeyField = Literal["watch_key", "table_key"]


def revision_of(field: KeyField, key: str) -> int | None:
    # Every poll asks this, and the ORM takes ten times as long to write it as it takes to run.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT revision FROM {Battle._meta.db_table} WHERE {field} = %s", [key])
        row = cursor.fetchone()
    return row[0] if row else None


@lru_cache(maxsize=16)
def watched_battle(field: KeyField, key: str, revision: int) -> tuple[Battle, list[Force]]:
    """The battle at this revision or a later one, read once for all who watch. Not for writing."""
    battle = get_object_or_404(Battle.objects.select_related("campaign"), **{field: key})
    return battle, list(battle.forces.all())
