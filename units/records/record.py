"""A unit's service record, as far as one viewer may know it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import groupby

from django.urls import reverse

from campaign.models import LedgerEntry
from campaign.viewer import Viewer
from campaign.visibility import visible_chronicle, visible_ledger
from rules.words import counted
from units.models import PayLine, Unit


class Hour(IntEnum):
    """Orders the lines of one day."""

    TRAINING = auto()
    PAY = auto()
    DEEDS = auto()
    BATTLE = auto()
    HONOURS = auto()


@dataclass(frozen=True, kw_only=True)
class Line:
    day: int
    hour: Hour
    text: str
    author: str = ""
    reason: str = ""
    links: tuple[tuple[str, str], ...] = ()  # Each a label and an address.


Source = Callable[[Viewer, Unit], Iterable[Line]]
_sources: list[Source] = []


def register(source: Source) -> None:
    """Give a higher app a part in every record. It must leave out what the viewer may not know."""
    if source not in _sources:
        _sources.append(source)


def service_record(viewer: Viewer, unit: Unit) -> list[Line]:
    """The newest line first."""
    sources = (_deeds, _training, _pay, _honours, *_sources)
    lines = [line for source in sources for line in source(viewer, unit)]
    return sorted(lines, key=lambda line: (line.day, line.hour))[::-1]


def _deeds(viewer: Viewer, unit: Unit) -> Iterator[Line]:
    deeds = unit.deeds.select_related("entry__author")
    known = visible_chronicle(viewer).filter(deeds__unit=unit)
    for deed in deeds.filter(entry__in=known):
        entry = deed.entry
        author = str(entry.author or "")
        yield Line(
            day=entry.day, hour=Hour.DEEDS, text=deed.text, author=author, reason=entry.reason
        )


def _training(viewer: Viewer, unit: Unit) -> Iterator[Line]:
    courses = list(unit.courses.filter(entry__voided=False))
    if unit.paused_day is not None and unit.paused_day < unit.ready_day:
        courses = courses[:-1]
    for course in courses:
        if (
            viewer.knows(course.faction_id)
            and course.day < course.ready_day <= viewer.campaign.today
        ):
            yield Line(day=course.ready_day, hour=Hour.TRAINING, text="Finished training.")


def _pay(viewer: Viewer, unit: Unit) -> Iterator[Line]:
    """A run of pay days that were all alike is one line."""
    known = visible_ledger(viewer).filter(pay_lines__unit=unit)
    lines = unit.pay_lines.filter(entry__in=known).select_related("entry")
    for _, alike in groupby(lines, _likeness):
        run = list(alike)
        last = run[-1].entry
        text = _pay_words(viewer, run[-1])
        if len(run) > 1:
            since = viewer.campaign.calendar.format(run[0].entry.day)
            text += f" on each of {counted(len(run), 'pay day')} from {since}"
        url = reverse("pay-detail", args=[viewer.campaign.pk, last.pk])
        yield Line(day=last.day, hour=Hour.PAY, text=f"{text}.", links=(("Payroll", url),))


def _likeness(line: PayLine) -> tuple[object, ...]:
    is_monthly = line.entry.kind == LedgerEntry.Kind.PAY
    return line.entry.faction_id, line.upkeep, line.paid, is_monthly or line.pk


def _pay_words(viewer: Viewer, line: PayLine) -> str:
    money = viewer.campaign.money
    if not line.paid:
        return f"Went without {money(line.upkeep)} of pay" if line.upkeep else "Was still owed pay"
    if line.paid > line.upkeep:
        return f"Paid {money(line.paid)}, of which {money(line.paid - line.upkeep)} was arrears"
    return f"Paid {money(line.paid)}"


def _honours(viewer: Viewer, unit: Unit) -> Iterator[Line]:
    for honour in unit.honours.all():
        yield Line(day=honour.day, hour=Hour.HONOURS, text=f"Honoured: {honour}")
