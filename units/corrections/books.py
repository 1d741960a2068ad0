"""What has been charged for a unit so far, with every earlier correction counted in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from campaign.ledger.selectors import cancelled_entries
from campaign.models import Campaign, LedgerEntry
from units.models import Adjustment, Course, PayLine, Unit

Way = Adjustment.Way


@dataclass(slots=True)
class Charge:
    """One levy, or one month's upkeep."""

    faction_id: int
    unit_name: str  # As that faction knew it.
    day: int
    first: int = 0
    due: int = 0  # As corrected.
    way: Way = Way.TREASURY  # Where a difference in it goes.
    missed: bool = False
    reversed: bool = False
    course: Course | None = None


@dataclass(slots=True)
class Books:
    levies: list[Charge] = field(default_factory=list)  # One for each course, the oldest first.
    months: dict[int, Charge] = field(default_factory=dict)  # By pay day.
    unpaid: dict[int, int] = field(default_factory=lambda: defaultdict(int))  # By faction.


def standing_adjustments(campaign: Campaign) -> QuerySet[Adjustment]:
    """All but those whose money has been taken back."""
    adjustments = Adjustment.objects.filter(faction__campaign=campaign)
    return adjustments.exclude(_taken_back(cancelled_entries(campaign)))


def _taken_back(cancelled: set[int]) -> Q:
    return Q(payment__voided=True) | Q(payment__in=cancelled)


def books_of(campaign: Campaign, units: Sequence[Unit]) -> dict[int, Books]:
    books = {unit.pk: Books() for unit in units}
    cancelled = cancelled_entries(campaign)
    _read_levies(books, cancelled)
    _read_pay(books, cancelled)
    _read_adjustments(books, {unit.pk: unit for unit in units}, cancelled)
    for unit in units:
        _find_unpaid(unit, books[unit.pk])
    return books


def _read_levies(books: dict[int, Books], cancelled: set[int]) -> None:
    courses = Course.objects.filter(unit__in=books, entry__voided=False)
    refunded = set(courses.filter(_taken_back(cancelled)).values_list("pk", flat=True))
    for course in courses:
        levy = Charge(course.faction_id, course.unit_name, course.day, course.levy, course.levy)
        levy.course, levy.reversed = course, course.pk in refunded
        books[course.unit_id].levies.append(levy)


def _read_pay(books: dict[int, Books], cancelled: set[int]) -> None:
    rows = PayLine.objects.filter(unit__in=books, entry__voided=False).values_list(
        *("unit", "unit_name", "upkeep", "paid"),
        *("entry__faction", "entry__day", "entry__kind", "entry"),
    )
    for unit_id, name, upkeep, paid, faction_id, day, kind, entry_id in rows:
        books[unit_id].unpaid[faction_id] += upkeep - paid
        if kind == LedgerEntry.Kind.PAY and upkeep:
            month = Charge(faction_id, name, day, upkeep, upkeep)
            month.missed, month.reversed = paid < upkeep, entry_id in cancelled
            books[unit_id].months[day] = month


def _read_adjustments(books: dict[int, Books], units: dict[int, Unit], cancelled: set[int]) -> None:
    standing = Adjustment.objects.filter(unit__in=books).exclude(_taken_back(cancelled))
    rows = standing.values_list("unit", "faction", "course", "day", "amount", "way")
    levies = {levy.course.pk: levy for own in books.values() for levy in own.levies if levy.course}
    for unit_id, faction_id, course_id, day, amount, way in rows:
        own = books[unit_id]
        if course_id in levies:
            levies[course_id].due += amount
        elif course_id is None:
            if day not in own.months:
                name = known_name(units[unit_id], own, faction_id)
                own.months[day] = Charge(faction_id, name, day)
            month = own.months[day]
            month.due += amount
            # A month that was corrected to nothing must come back by the way that it went.
            month.way = Way.TREASURY if month.due else Way(way)
            if way != Way.TREASURY:
                own.unpaid[faction_id] += amount


def _find_unpaid(unit: Unit, books: Books) -> None:
    """Mark the months that were never paid. Back pay clears the oldest first."""
    owed = unit.arrears
    for month in _newest_first(books.months.values()):
        if month.missed and month.due and books.unpaid[month.faction_id] > 0:
            books.unpaid[month.faction_id] -= month.due
            is_owed = month.faction_id == unit.faction_id and owed > 0
            month.way = Way.ARREARS if is_owed else Way.WRITTEN_OFF
            owed -= month.due if is_owed else 0
        elif month.way == Way.ARREARS and month.faction_id != unit.faction_id:
            month.way = Way.WRITTEN_OFF


def _newest_first(charges: Iterable[Charge]) -> list[Charge]:
    return sorted(charges, key=lambda charge: -charge.day)


def known_name(unit: Unit, books: Books, faction_id: int) -> str:
    """What a faction calls the unit. A former master is not told its new name."""
    if faction_id == unit.faction_id:
        return unit.name
    charges = _newest_first([*books.levies, *books.months.values()])
    return next((each.unit_name for each in charges if each.faction_id == faction_id), "a unit")
