"""Keeping a unit's latest course of training in step with the unit."""

from collections.abc import Sequence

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
    price = f"for {entry.campaign.money(levy)}" if levy else "with no levy"
    deeds_write(entry, units, f"{deed} by {units[0].faction} {price}.")


def latest_course(unit: Unit) -> Course | None:
    return unit.courses.filter(entry__voided=False).last()


def course_move(unit: Unit, *, by_decree: bool) -> None:
    """Follow the unit's new ready day. No correction moves a day that the GM has decreed."""
    if course := latest_course(unit):
        course.ready_day = unit.ready_day
        course.timed = course.timed and not by_decree
        course.save(update_fields=["ready_day", "timed"])
