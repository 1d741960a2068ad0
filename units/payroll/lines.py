from collections.abc import Iterable

from django.db import connection

from campaign.models import LedgerEntry
from units.models import PayLine
from units.payroll.wages import Wage


def pay_lines_write(payments: Iterable[tuple[LedgerEntry, Iterable[Wage]]]) -> None:
    """Store each entry's wages.

    A year of a large war has tens of thousands, on which `bulk_create` is many times slower.
    """
    rows = [
        (entry.pk, wage.account.unit_id, wage.account.name, wage.upkeep, wage.paid, wage.arrears)
        for entry, wages in payments
        for wage in wages
    ]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {PayLine._meta.db_table} "
            "(entry_id, unit_id, unit_name, upkeep, paid, arrears) VALUES (%s, %s, %s, %s, %s, %s)",
            rows,
        )
