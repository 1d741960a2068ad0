"""Keeping a unit's latest course of training in step with the unit."""

from collections.abc import Sequence

from django.db.models import F, Max, QuerySet

from campaign.models import ChronicleEntry, LedgerEntry
from units.models import Course, Unit
from units.records.services import deeds_write


def courses_begin(
    entry: ChronicleEntry,
    units: Sequence[Unit],
    *,
    payment: LedgerEntry | None,
    charged: bool,
    timed: bool,
    reforming: bool = False,
) -> None:
    """Record that these units, all alike, were recruited or re-formed, as `entry` tells."""
    levy = -payment.amount // len(units) if payment else 0
    Course.objects.bulk_create(
        Course(
            unit=unit,
            entry=entry,
            faction_id=unit.faction_id,
            unit_name=unit.name,
            reforming=reforming,
            day=entry.day,
            ready_day=unit.ready_day,
            timed=timed,
            charged=charged,
            levy=levy,
            payment=payment,
        )
        for unit in units
    )
    deed = "Re-formed" if reforming else "Recruited"
    price = f"for {entry.campaign.money(levy)}" if levy else f"with no {entry.campaign.words.price}"
    deeds_write(entry, units, f"{deed} by {units[0].faction} {price}.")


def trained_until(unit: Unit, today: int) -> int:
    """The day that its training has reached, which stands still while it is paused."""
    return today if unit.paused_day is None else unit.paused_day


def latest_course(unit: Unit) -> Course | None:
    return unit.courses.filter(entry__voided=False).last()


def courses_end(units: QuerySet[Unit], today: int) -> None:
    """Make any that are in training ready today, a day that no correction will move."""
    trainees = units.filter(status=Unit.Status.TRAINING)
    _latest_courses(trainees).update(ready_day=today, timed=False)
    trainees.update(status=Unit.Status.READY, ready_day=today, payroll_day=today, paused_day=None)


def courses_hasten(units: QuerySet[Unit], days: int) -> None:
    """Move the whole of these units' training earlier."""
    _latest_courses(units).update(ready_day=F("ready_day") - days)
    units.update(**{name: F(name) - days for name in ("training_day", "ready_day", "payroll_day")})


def _latest_courses(units: QuerySet[Unit]) -> QuerySet[Course]:
    courses = Course.objects.filter(unit__in=units, entry__voided=False)
    latest = courses.values("unit").annotate(last=Max("pk")).values("last")
    return Course.objects.filter(pk__in=latest)


def course_move(unit: Unit, *, by_decree: bool) -> None:
    """Follow the unit's new ready day. No correction moves a day that the GM has decreed."""
    if course := latest_course(unit):
        course.ready_day = unit.ready_day
        course.timed = course.timed and not by_decree
        course.save(update_fields=["ready_day", "timed"])
