"""Everything that a correction would change. The preview and the act both read this."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from itertools import groupby

from campaign.ledger.selectors import balances
from campaign.models import Campaign, Faction
from rules.questions import Answer, Answers
from rules.sheets import Sheet
from rules.words import counted
from units.corrections.books import Way, books_of
from units.corrections.reckoning import Difference, Reckoner, Reckoning
from units.designs.selectors import parts_of, sheet_for
from units.models import Design, Unit
from units.recruits.selectors import all_figures
from units.training.courses import trained_until

UNPAID = {Way.TREASURY: "", Way.ARREARS: ", still owed", Way.WRITTEN_OFF: ", never paid"}


@dataclass(frozen=True)
class Change:
    faction: Faction  # Whose business it is.
    what: str
    was: str
    now: str
    amount: int = 0  # What the treasury gains.

    def __str__(self) -> str:
        return f"{self.what} from {self.was} to {self.now}"


@dataclass(frozen=True)
class Total:
    faction: Faction
    amount: int
    balance_after: int


class Correction:
    """The correction of a unit, or of a design with the units that have its figures."""

    def __init__(
        self,
        campaign: Campaign,
        subject: Unit | Design,
        answers: Answers,
        *,
        all_units: bool = False,
    ) -> None:
        self.campaign, self.subject, self.answers = campaign, subject, dict(answers)
        self.sheet = sheet_for(answers, campaign)
        self._designed, repairs = subject.answers, campaign.system.repairs
        self._crew = repairs.CREW if repairs and isinstance(subject, Design) else ()
        self.factions = campaign.factions.in_bulk()
        questions = campaign.system.units.design_questions(parts_of(campaign))
        self._defaults = {question.key: question.default for question in questions}
        self._date = cache(campaign.calendar.format)
        units = [subject] if isinstance(subject, Unit) else list(subject.units.all())
        alike = [
            unit
            for unit in units
            if all_units or self._same(unit.answers, subject.answers | self._crew_of(unit))
        ]
        chosen = {unit.pk for unit in alike}
        self.left_alone = [unit for unit in units if unit.pk not in chosen]
        reckoner, books = Reckoner(campaign, self.sheet), books_of(campaign, alike)
        reckonings = (reckoner.reckon(unit, books[unit.pk]) for unit in alike)
        self.rows = [
            (each, changes)
            for each in reckonings
            if (changes := list(self._changes(each)))
            or not self._same(each.unit.answers, self.answers_of(each.unit))
        ]

    @property
    def changes_nothing(self) -> bool:
        return not self.rows and self._same(self.subject.answers, self.answers)

    @property
    def alike(self) -> list[tuple[list[Unit], tuple[Change, ...]]]:
        """The units, grouped with those that change in just the same way."""
        groups = defaultdict(list)
        for reckoning, changes in self.rows:
            groups[tuple(changes)].append(reckoning.unit)
        return [(units, changes) for changes, units in groups.items()]

    @cached_property
    def totals(self) -> list[Total]:
        amounts: dict[Faction, int] = defaultdict(int)
        for _, changes in self.rows:
            for change in changes:
                amounts[change.faction] += change.amount
        now = balances(list(amounts))
        return [Total(each, sum_, now[each.pk] + sum_) for each, sum_ in amounts.items() if sum_]

    @property
    def seal(self) -> str:
        """Differs if the campaign has moved on since the GM was shown the correction."""
        shown = [(each.unit.pk, changes) for each, changes in self.rows]
        return sha256(repr(shown).encode()).hexdigest()

    def answers_of(self, unit: Unit) -> Answers:
        """A unit keeps whatever sets its crew apart from its design's."""
        return self.answers | self._crew_of(unit)

    def sheet_of(self, unit: Unit) -> Sheet:
        return (
            sheet_for(self.answers_of(unit), self.campaign) if self._crew_of(unit) else self.sheet
        )

    def _crew_of(self, unit: Unit) -> dict[str, Answer]:
        own, usual = _given(unit.answers), _given(self._designed)
        return {key: unit.answers.get(key) for key in self._crew if own.get(key) != usual.get(key)}

    def _same(self, one: Answers, other: Answers) -> bool:
        return _given(self._defaults | dict(one)) == _given(self._defaults | dict(other))

    def _changes(self, reckoning: Reckoning) -> Iterator[Change]:
        unit, money, date = reckoning.unit, self.campaign.money, self._date
        own = self.factions[unit.faction_id]
        was, now = self._figures(unit.sheet), self._figures(self.sheet_of(unit))
        for label in was | now:
            if was.get(label) != now.get(label):
                yield Change(own, label, was.get(label, "none"), now.get(label, "none"))
        for course, day in reckoning.ready_days.items():
            what = "Ready date after re-forming" if course.reforming else "Ready date"
            yield Change(self.factions[course.faction_id], what, date(course.ready_day), date(day))
        if (status := status_after(reckoning, self.campaign.today)) != unit.status:
            yield Change(own, "Status", unit.get_status_display(), Unit.Status(status).label)
        for levy in reckoning.levies:
            reforming = levy.charge.course and levy.charge.course.reforming
            price = self.campaign.words.price
            what = f"Re-forming {price}" if reforming else price.capitalize()
            yield self._money(f"{what} paid on {date(levy.charge.day)}", [levy])
        for _, alike in groupby(reckoning.wages, _likeness):
            run = list(alike)
            days = date(run[0].charge.day)
            if len(run) > 1:
                days = f"{counted(len(run), 'pay day')} ({days} to {date(run[-1].charge.day)})"
            yield self._money(f"Wage on {days}{UNPAID[run[0].charge.way]}", run)
        if reckoning.arrears != unit.arrears:
            yield Change(own, "Arrears", money(unit.arrears), money(reckoning.arrears))

    def _money(self, what: str, run: Sequence[Difference]) -> Change:
        charge, money = run[0].charge, self.campaign.money
        gained = -sum(each.amount for each in run) if charge.way == Way.TREASURY else 0
        faction = self.factions[charge.faction_id]
        return Change(faction, what, money(charge.due), money(run[0].should_be), gained)

    def _figures(self, sheet: Sheet) -> dict[str, str]:
        figures = all_figures(sheet, self.campaign)
        traits = ", ".join(sheet.tags) or "none"
        return {figure.label: figure.text for figure in figures} | {"Traits": traits}


def status_after(reckoning: Reckoning, today: int) -> str:
    unit = reckoning.unit
    if not unit.is_serving or reckoning.ready_day == unit.ready_day:
        return unit.status
    reached = trained_until(unit, today)
    return Unit.Status.TRAINING if reckoning.ready_day > reached else Unit.Status.READY


def _given(answers: Answers) -> dict[str, object]:
    """The answers, without the differences between a form's way of giving them and a file's."""
    return {
        key: sorted(answer) if isinstance(answer, list | tuple) else answer
        for key, answer in answers.items()
        if answer not in (None, "", [], ())
    }


def _likeness(wage: Difference) -> tuple[object, ...]:
    return wage.charge.faction_id, wage.charge.way, wage.charge.due, wage.should_be
