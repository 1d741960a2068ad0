from collections.abc import Sequence
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.models import Model

from campaign.chronicle.services import chronicle_write
from campaign.models import Campaign, ChronicleEntry, Member, Role, User
from campaign.viewer import Viewer
from muster.archive.layout import Archive, Row
from muster.archive.people import stand_ins_create
from muster.archive.rows import damaged
from muster.archive.tables import TABLES, Table
from rules.refusal import Refusal
from units.models import PayLine

BATCH = 2_000


@transaction.atomic
def archive_import(*, creator: User, archive: Archive) -> Viewer:
    """Make a new campaign, with its creator as GM, from an archive that is known to be sound."""
    if not creator.creates_campaigns:
        raise Refusal("Ask the site's owner to let you create campaigns.")
    ids: dict[object, list[int]] = {User: [user.pk for user in stand_ins_create(archive.people)]}
    for table in TABLES:
        try:
            store = _store_plainly if table.model is PayLine else _store
            store(table, archive.contents[table.label], ids)
        except IntegrityError as error:
            raise damaged(table.name, "Its rows clash") from error
    campaign = Campaign.objects.get(pk=ids[Campaign][0])
    gm = Viewer.of(Member.objects.create(campaign=campaign, user=creator, role=Role.GM))
    text = "The campaign was imported from an archive."
    chronicle_write(actor=gm, text=text, known_to=ChronicleEntry.Audience.GM)
    return gm


def _store(table: Table, rows: Sequence[Row], ids: dict[object, list[int]]) -> None:
    """Rows keep their order, and `ids` gains what they are called in this database."""
    model, stored = table.model, ids.setdefault(table.model, [])
    pointers = [
        (field.attname, ids[field.related_model]) for field in table.fields if field.is_relation
    ]
    names = [field.attname for field in table.fields]
    batch: list[Model] = []

    def flush() -> None:
        stored.extend(row.pk for row in model._base_manager.bulk_create(batch))
        batch.clear()

    for row in rows:
        values: dict[str, Any] = dict(zip(names, row, strict=True))
        for name, known in pointers:
            if (number := values[name]) is not None:
                if number > len(known):
                    flush()  # It points at a row of its own table that is still waiting.
                values[name] = known[number - 1]
        batch.append(model(**values))
        if len(batch) == BATCH:
            flush()
    flush()


def _store_plainly(table: Table, rows: Sequence[Row], ids: dict[object, list[int]]) -> None:
    """For the many plain rows that nothing points at. Making a model of each is far slower."""
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in table.fields)
    places = ", ".join(["%s"] * len(table.fields))
    known = [ids.get(field.related_model) for field in table.fields]
    values: list[list[Any]] = [list(row) for row in rows]
    for row in values:
        for index, pks in enumerate(known):
            if pks and row[index]:
                row[index] = pks[row[index] - 1]
    with connection.cursor() as cursor:
        name = quote(table.model._meta.db_table)
        cursor.executemany(f"INSERT INTO {name} ({columns}) VALUES ({places})", values)
