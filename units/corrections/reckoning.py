"""What one unit would have cost, and when it would have been ready, with other figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from campaign.models import Campaign
from rules.sheets import Reforming, Sheet
from units.corrections.books import Books, Charge, Way, known_name
from units.models import Course, Unit


@dataclass(frozen=True, slots=True)
class Difference:
    charge: Charge
    should_be: int

    @property
    def amount(self) -> int:
        return self.should_be - self.charge.due


@dataclass(frozen=True)
class Reckoning:
    unit: Unit
    books: Books
    levies: list[Difference]
    wages: list[Difference]
    ready_days: dict[Course, int]  # Of the courses that move.
    ready_day: int
    arrears: int
    missed_pay_days: int

    @property
    def differences(self) -> list[Difference]:
        return self.levies + self.wages


class Reckoner:
    def __init__(self, campaign: Campaign, sheet: Sheet) -> None:
        self.campaign, self.sheet = campaign, sheet
        self.bookkeepers = set(
            campaign.factions.filter(keeps_books=True).values_list("pk", flat=True)
        )
        # Calendar sums are slow, and every unit asks about the same few days.
        self._next_pay_day = cache(campaign.calendar.next_pay_day)
        self._last_pay_day = cache(campaign.calendar.last_pay_day)

    def reckon(self, unit: Unit, books: Books) -> Reckoning:
        courses = [levy.course for levy in books.levies if levy.course]
        moved = {
            course: day for course in courses if (day := self._moved(unit, course)) is not None
        }
        wages = self._differing(self._wages(unit, books, courses, moved))
        owed = [wage for wage in wages if wage.charge.way == Way.ARREARS]
        arrears = max(unit.arrears + sum(wage.amount for wage in owed), 0)
        missed = unit.missed_pay_days + sum(bool(w.should_be) - bool(w.charge.due) for w in owed)
        shift = (
            moved[courses[-1]] - courses[-1].ready_day if courses and courses[-1] in moved else 0
        )
        return Reckoning(
            unit=unit,
            books=books,
            levies=self._differing(self._levies(books)),
            wages=wages,
            ready_days=moved,
            ready_day=unit.ready_day + shift,
            arrears=arrears,
            missed_pay_days=max(missed, 0) if arrears else 0,
        )

    def _differing(self, differences: Iterator[Difference]) -> list[Difference]:
        return [d for d in differences if d.amount and d.charge.faction_id in self.bookkeepers]

    def _terms(self, course: Course, sheet: Sheet) -> Reforming:
        if course.reforming:
            return self.campaign.system.units.reforming(sheet, self.campaign.house_rules)
        return Reforming(sheet.price, sheet.training)

    def _moved(self, unit: Unit, course: Course) -> int | None:
        """The course's new ready day, if it has one. Days lost to a pause stay lost."""
        was, now = (self._terms(course, sheet).training for sheet in (unit.sheet, self.sheet))
        if was == now or course.refitted or not course.timed:
            return None
        if course.faction_id not in self.bookkeepers:
            return None
        after = self.campaign.calendar.after
        return course.ready_day + after(course.day, now) - after(course.day, was)

    def _levies(self, books: Books) -> Iterator[Difference]:
        for levy in books.levies:
            course = levy.course
            if course and course.charged and not (course.refitted or course.refund_id):
                price = self._terms(course, self.sheet).price
                yield Difference(levy, levy.first if levy.reversed else price)

    def _wages(
        self, unit: Unit, books: Books, courses: list[Course], moved: dict[Course, int]
    ) -> Iterator[Difference]:
        months = books.months | {
            day: Charge(faction_id, known_name(unit, books, faction_id), day)
            for day, faction_id in self._months_gained(unit, books, courses, moved)
            if day not in books.months
        }
        for day, month in sorted(months.items()):
            if unit.refit_day is not None and day <= unit.refit_day:
                continue
            course = _course_before(day, courses)
            if course and (course in moved or not month.due):
                trained = moved.get(course, course.ready_day) <= self._last_pay_day(day - 1)
            else:
                trained = True
            pay = self.sheet.pay if trained else 0
            yield Difference(month, month.first if month.reversed else pay)

    def _months_gained(
        self, unit: Unit, books: Books, courses: list[Course], moved: dict[Course, int]
    ) -> Iterator[tuple[int, int]]:
        """The pay days at which it was due nothing but now would be, each with who would pay."""
        for course, ready_day in moved.items():
            paid_on = [day for day in books.months if _course_before(day, courses) is course]
            if course is courses[-1] and unit.paused_day is not None:
                if unit.paused_day < ready_day:
                    continue
                until = self.campaign.today if unit.is_serving else unit.paused_day
            elif course is courses[-1] and unit.is_serving:
                until = self.campaign.today
            else:
                until = max(paid_on, default=course.ready_day)
            for day in self._pay_days(ready_day, until):
                if self._last_pay_day(day - 1) < course.ready_day:
                    yield day, course.faction_id
        if not unit.sheet.pay and unit.status == Unit.Status.READY:
            for day in self._pay_days(unit.payroll_day, self.campaign.today):
                yield day, unit.faction_id

    def _pay_days(self, ready_day: int, until: int) -> Iterator[int]:
        """R49: those that end a month which the unit began trained."""
        day = self._next_pay_day(ready_day - 1)
        while (day := self._next_pay_day(day)) <= min(until, self.campaign.today):
            yield day


def _course_before(day: int, courses: list[Course]) -> Course | None:
    return next((course for course in reversed(courses) if course.day < day), None)
