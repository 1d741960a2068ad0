from functools import lru_cache
from typing import Literal

from django.shortcuts import get_object_or_404

from battles.models import Battle, Force

KeyField = Literal["watch_key", "table_key"]


def revision_of(field: KeyField, key: str) -> int | None:
    found = Battle.objects.filter(**{field: key}).order_by().values_list("revision", flat=True)
    return next(iter(found), None)


@lru_cache(maxsize=16)
def watched_battle(field: KeyField, key: str, revision: int) -> tuple[Battle, list[Force]]:
    """The battle at this revision or a later one, read once for all who watch. Not for writing."""
    battle = get_object_or_404(Battle, **{field: key})
    return battle, list(battle.forces.all())
