"""The whole of one undo: the ledger's part, the chronicle's, and every part that is registered."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from django.db.models import QuerySet, Sum
from django.urls import reverse

from campaign.clock.undoing import Objection, Undoer, registered_undoers
from campaign.ledger.selectors import balances
from campaign.models import Advance, Campaign, ChronicleEntry, LedgerEntry
from rules.words import counted


def last_advance(campaign: Campaign) -> Advance | None:
    """The only one that can be undone."""
    return campaign.advances.filter(voided=False).last()


class Rewind:
    def __init__(self, advance: Advance) -> None:
        self.parts: list[Undoer] = [
            LedgerUndoer(advance),
            *registered_undoers(advance),
            CalendarUndoer(advance),
            ChronicleUndoer(advance),
        ]

    def objections(self) -> list[Objection]:
        return [objection for part in self.parts for objection in part.objections()]

    def effects(self) -> list[str]:
        return [effect for part in self.parts for effect in part.effects()]

    def undo(self) -> None:
        for part in self.parts:
            part.undo()


class LedgerUndoer:
    """Voids the advance's entries, and any later ones that the GM has cancelled."""

    def __init__(self, advance: Advance) -> None:
        self.advance = advance
        self.campaign = advance.campaign
        self.since = LedgerEntry.objects.filter(
            faction__campaign=self.campaign, day__gt=advance.from_day, voided=False
        )

    @cached_property
    def kept(self) -> list[int]:
        """The ids of reversals that leave an earlier entry reversed, such as a repair's refund."""
        chains: dict[int, list[int]] = {}  # By the newest link.
        reversals = self.since.exclude(reverses=None).order_by("pk")
        for pk, first, day in reversals.values_list("pk", "reverses", "reverses__day"):
            if first and (day <= self.advance.from_day or first in chains):
                chains[pk] = [*chains.pop(first, []), pk]
        return [pk for chain in chains.values() if len(chain) % 2 for pk in chain]

    @property
    def entries(self) -> QuerySet[LedgerEntry]:
        return self.since.exclude(pk__in=self.kept)

    @cached_property
    def later(self) -> list[LedgerEntry]:
        entries = self.entries.filter(advance=None).select_related("faction", "reverses")
        return list(entries)

    def objections(self) -> Iterator[Objection]:
        standing = self._standing()
        net = Counter[int]()
        for entry in standing:
            net[entry.faction_id] += entry.amount
        treasury = reverse("treasury", args=[self.campaign.pk])
        for entry in standing:
            # An opposite entry or a full refund cancels money, but not what it did for a unit.
            if net[entry.faction_id] or entry.has_pay_lines:
                amount = self.campaign.money(entry.amount)
                yield Objection(
                    f"The ledger of {entry.faction} has a later entry: “{entry}”, {amount}.",
                    "Add an opposite entry." if entry.reverses else "Reverse the entry.",
                    f"{treasury}?faction={entry.faction_id}",
                )

    def effects(self) -> Iterator[str]:
        money = self.campaign.money
        moved = self.entries.values_list("faction", "faction__name").annotate(Sum("amount"))
        held = balances(self.campaign.factions.all())
        for pk, name, amount in moved.order_by("faction"):
            if amount:
                now, then = money(held[pk]), money(held[pk] - amount)
                yield f"The treasury of {name} goes back from {now} to {then}."
        if count := self.entries.filter(advance=self.advance).count():
            yield f"The ledgers lose the advance's {counted(count, 'entry', 'entries')}."
        if self.later:
            later = counted(len(self.later), "later entry", "later entries")
            yield f"They also lose {later}, which only cancelled others or were cancelled."
        if self.kept:
            yield f"The ledgers keep {counted(len(self.kept), 'reversal')}, with the earlier date."

    def undo(self) -> None:
        # A void reversal lets go of its entry, which can then be reversed afresh.
        self.entries.update(voided=True, reverses=None)
        self.since.update(day=self.advance.from_day)

    def _standing(self) -> list[LedgerEntry]:
        """The later entries, but for those that undoing would cancel anyway."""
        standing = {entry.pk: entry for entry in self.later}
        of_the_advance = set()  # Reversals of its entries, reversals of those, and so on.
        for entry in self.later:
            if not (first := entry.reverses):
                continue
            if first.advance_id == self.advance.pk or first.pk in of_the_advance:
                of_the_advance.add(entry.pk)
                del standing[entry.pk]
            elif standing.pop(first.pk, None):
                del standing[entry.pk]
        return list(standing.values())


class CalendarUndoer:
    """A calendar that was changed since stays, and so do the pay days that it found."""

    def __init__(self, advance: Advance) -> None:
        self.advance = advance

    def objections(self) -> list[Objection]:
        return []

    def effects(self) -> Iterator[str]:
        calendar = self.advance.campaign.calendar
        if kept := [day for day in calendar.fixed_pay_days[:-1] if day > self.advance.from_day]:
            yield (
                "The calendar stays as you changed it, but pay days up to "
                f"{calendar.format(kept[-1])} fall where the old calendar put them."
            )

    def undo(self) -> None:
        """Day numbers do not depend on the calendar, so nothing needs moving."""


class ChronicleUndoer:
    """Voids what the advance told. What people wrote since stays, on the day returned to."""

    def __init__(self, advance: Advance) -> None:
        self.advance = advance

    @property
    def told(self) -> QuerySet[ChronicleEntry]:
        return ChronicleEntry.objects.filter(advance=self.advance)

    @property
    def later(self) -> QuerySet[ChronicleEntry]:
        return self.advance.campaign.chronicle.filter(
            day__gt=self.advance.from_day, advance=None, voided=False
        )

    def objections(self) -> list[Objection]:
        return []

    def effects(self) -> Iterator[str]:
        if count := self.told.count():
            yield f"The chronicle loses the advance's {counted(count, 'entry', 'entries')}."
        if count := self.later.count():
            later = counted(count, "later entry", "later entries")
            day = self.advance.campaign.calendar.format(self.advance.from_day)
            yield f"The chronicle keeps {later}, with the date {day}."

    def undo(self) -> None:
        self.told.update(voided=True)
        self.later.update(day=self.advance.from_day)
