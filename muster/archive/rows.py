"""Looking at an archive's rows as models that are not stored, and saying where one is at fault."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import msgspec
from django.db.models import Model

from muster.archive.layout import Archive
from muster.archive.tables import TABLE_OF
from rules.engine.inspection import FAULTS
from rules.refusal import Refusal

M = TypeVar("M", bound=Model)


class Damaged(Refusal):
    """A refusal that already says where the fault is."""

    reason: str


def damaged(place: str, reason: str) -> Damaged:
    reason = f"{reason[:200].rstrip('.')}."
    refusal = Damaged(f"That archive is damaged in {place}. {reason}")
    refusal.reason = reason
    return refusal


@contextmanager
def faults_in(place: str) -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise
    except (*FAULTS, msgspec.DecodeError) as error:
        explains_itself = isinstance(error, Refusal | msgspec.DecodeError)
        reason = str(error) if explains_itself else "It does not fit the campaign"
        raise damaged(place, reason) from error


def faults_in_row(row: Model) -> AbstractContextManager[None]:
    return faults_in(f"{row._meta.label_lower}, row {row.pk}")


def rows_of(archive: Archive, model: type[M]) -> dict[int, M]:
    """By id. Follow a reference by its id, as its attribute would ask the database."""
    table = TABLE_OF[model._meta.label]
    names = [field.attname for field in table.fields]
    return {
        number: model(pk=number, **dict(zip(names, row, strict=True)))
        for number, row in enumerate(archive.contents[table.label], 1)
    }
