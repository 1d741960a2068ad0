"""Light copies of the serving units, for a plan to work on without touching the real ones."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models.functions import Coalesce
from msgspec import Struct

from rules.sheets import Sheet
from units.loading import SHEET_TEXT, sheet_decoder
from units.models import Unit

# The fields of a unit that the passing of time can change, in the order that Account lists them.
CHANGEABLE = ("status", "ready_day", "payroll_day", "wounds", "arrears", "missed_pay_days")

Values = dict[str, int | str]


class Account(Struct, gc=False):
    """One unit's standing with its faction."""

    sheet: Sheet
    unit_id: int
    name: str
    design_name: str
    in_battle: bool
    paused_day: int | None
    rest_day: int
    takes_replacements: bool
    return_day: int | None
    status: str
    ready_day: int
    payroll_day: int
    wounds: int
    arrears: int
    missed_pay_days: int
    stored: tuple[int | str, ...] = ()  # Its changeable fields, as they were read.

    def changes(self) -> Values:
        fields = zip(CHANGEABLE, self.stored, strict=True)
        return {name: now for name, was in fields if (now := getattr(self, name)) != was}

    def was(self, name: str) -> int | str:
        return self.stored[CHANGEABLE.index(name)]


def accounts_read(faction_ids: Iterable[int]) -> dict[int, list[Account]]:
    """Each faction's serving units, the first recruited first."""
    decode = sheet_decoder()
    rows = Unit.objects.filter(faction__in=faction_ids, status__in=Unit.SERVING).values_list(
        "faction",
        SHEET_TEXT,
        *("pk", "name", "design__name", "in_battle", "paused_day"),
        *(Coalesce("rest_day", "training_day"), "takes_replacements", "return_day"),
        *CHANGEABLE,
    )
    accounts = defaultdict(list)
    # The sheets are bulky. In this order, which is an index's, they need not be sorted or all held.
    for faction_id, sheet, *values in rows.order_by("faction_id", "pk").iterator():
        account = Account(decode(sheet), *values)
        account.stored = tuple(values[-len(CHANGEABLE) :])
        accounts[faction_id].append(account)
    return accounts


def accounts_write(accounts: Iterable[Account]) -> None:
    values_write((account.unit_id, account.changes()) for account in accounts)


def values_write(changes: Iterable[tuple[int, Values]]) -> None:
    """Store each unit's new values, in one query for all the units that change alike."""
    alike = defaultdict(list)
    for unit_id, values in changes:
        if values:
            alike[tuple(values.items())].append(unit_id)
    for change, unit_ids in alike.items():
        Unit.objects.filter(pk__in=unit_ids).update(**dict(change))
