"""Checks a whole site against what must always hold. It writes nothing."""

from collections.abc import Iterator

from django.db import connection

from campaign.models import Campaign
from muster.database import one_moment
from muster.verifying.arrears import arrears_faults
from muster.verifying.clock import clock_faults
from muster.verifying.ledgers import ledger_faults
from muster.verifying.places import place_faults
from muster.verifying.records import battle_faults, row_faults

CHECKS = (clock_faults, ledger_faults, arrears_faults, place_faults, battle_faults, row_faults)


def site_faults() -> list[str]:
    with one_moment():
        # The other checks would trip over a damaged file, or a row that points at nothing.
        if faults := list(_file_faults()):
            return faults
        return [fault for each in Campaign.objects.order_by("pk") for fault in faults_of(each)]


def faults_of(campaign: Campaign) -> Iterator[str]:
    for check in CHECKS:
        for fault in check(campaign):
            yield " ".join(f"{campaign}: {fault}".split())  # A name may hold a line break.


def _file_faults() -> Iterator[str]:
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check")
        for (finding,) in cursor.fetchall():
            if finding != "ok":
                yield f"The database is damaged: {' '.join(finding.split())}."
        cursor.execute("PRAGMA foreign_key_check")
        for table, row, target, _ in cursor.fetchall():
            yield f"Row {row} of {table} points at a row of {target} that is missing."
