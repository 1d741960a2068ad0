"""Bringing the units' records back with an advance that is undone."""

from campaign.clock.undoing import Objection
from campaign.models import Advance
from units.models import Adjustment, Course, Honour, Unit


class RecordUndoer:
    """A correction that moved money is the ledger's to object to."""

    def __init__(self, advance: Advance) -> None:
        self.day = advance.from_day
        self.units = Unit.objects.filter(faction__campaign=advance.campaign)

    def objections(self) -> list[Objection]:
        return []

    def effects(self) -> list[str]:
        return []

    def undo(self) -> None:
        day, units = self.day, self.units
        Adjustment.objects.filter(unit__in=units, day__gt=day).delete()
        Course.objects.filter(unit__in=units, day__gt=day).update(day=day)
        Honour.objects.filter(unit__in=units, day__gt=day).update(day=day)
        units.filter(refit_day__gt=day).update(refit_day=day)
        units.filter(paused_day__gt=day).update(paused_day=day)
