import io
from collections import defaultdict
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.db import transaction

from campaign.models import User
from campaign.viewer import Viewer
from muster.archive.layout import KIND, MANIFEST, VERSION, Archive, Contents, Manifest, file_of
from muster.archive.people import name_of
from muster.archive.tables import TABLES
from rules.refusal import Refusal


@transaction.atomic
def archive_of(viewer: Viewer) -> Archive:
    """The locks make every table tell of the same moment."""
    campaign = viewer.campaign
    if not viewer.is_gm:
        raise Refusal("Only the GM can export a campaign.")
    campaign.lock()
    list(campaign.battles.select_for_update().values_list("pk"))
    people: defaultdict[int, int] = defaultdict(lambda: len(people) + 1)
    ids: dict[object, dict[int, int]] = {User: people}
    contents: Contents = {}
    for table in TABLES:
        found = table.model._base_manager.filter(**{table.path: campaign.pk}).order_by("pk")
        rows = list(found.values_list("pk", *table.columns))
        ids[table.model] = {row[0]: number for number, row in enumerate(rows, 1)}
        columns = list(zip(*rows, strict=True))[1:]
        for index, field in enumerate(table.fields if rows else ()):
            if field.is_relation:
                known = ids[field.related_model]
                columns[index] = tuple(pk and known[pk] for pk in columns[index])
        contents[table.label] = list(zip(*columns, strict=True))
    users = User.objects.in_bulk(list(people))
    return Archive([name_of(users[pk]) for pk in people], contents)


def pack(archive: Archive) -> bytes:
    columns = {table.name: table.columns for table in TABLES}
    manifest = msgspec.json.encode(Manifest(KIND, VERSION, archive.people, columns))
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        package.writestr(MANIFEST, msgspec.json.format(manifest))
        for table in TABLES:
            rows = msgspec.json.encode(archive.contents[table.label])
            package.writestr(file_of(table.name), rows)
    return file.getvalue()
