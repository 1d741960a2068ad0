"""What will happen between two days. A plan stores nothing; an advance carries one out."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from typing import Protocol

from campaign.models import Advance, Campaign, ChronicleEntry, Faction, LedgerEntry
from campaign.viewer import Viewer
from rules.working import Figure


class Phase(IntEnum):
    """The order in which a day runs."""

    TRAINING = auto()
    INCOME = auto()
    PAY = auto()
    REGIMENT_PAY = auto()
    DESERTION = auto()
    RECOVERY = auto()
    REPLACEMENTS = auto()
    REPAIRS = auto()
    EVENTS = auto()
    MARCHES = auto()


class Tone(StrEnum):
    ROUTINE = auto()  # Part of every pay day.
    INFO = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()


@dataclass(frozen=True, kw_only=True)
class Happening:
    day: int
    faction: Faction | None  # None if its audience is everyone, or only the GM.
    audience: ChronicleEntry.Audience = ChronicleEntry.Audience.FACTION
    tone: Tone
    label: str
    foretold: str  # How it reads beforehand.
    detail: str = ""  # What that leaves out, for pages with room.
    told: str = ""  # How it reads in the chronicle. Empty if the ledger says enough.


@dataclass
class Books:
    """One faction's money as a plan runs."""

    faction: Faction
    opening: int
    balance: int
    budget: list[Figure] = field(default_factory=list)  # What a month adds or takes, at the outset.
    owed: int = 0  # Arrears, at the outset.
    closing: dict[int, int] = field(default_factory=dict)  # The balance, on each day that it moves.
    runs_dry: int | None = None  # The first day on which it cannot pay.

    @property
    def change(self) -> int:
        return self.balance - self.opening

    @property
    def monthly_change(self) -> int:
        return sum(figure.value or 0 for figure in self.budget)


class Schedule(Protocol):
    """One app's part in a plan. It reads what it needs when made, and writes only in `save`."""

    def steps(self) -> Mapping[Phase, Callable[[int], None]]:
        """What to do on a day. Each is called on every day that any schedule asks for."""

    def next_day(self, after: int) -> int | None:
        """The next day on which it has work, besides pay days, which are always run."""

    def save(self, advance: Advance) -> None:
        """Store what it changed, and what undoing that takes. The ledger is already written."""


class Plan:
    """The factions' affairs from today on. It knows nothing of factions that it was not given."""

    def __init__(
        self,
        campaign: Campaign,
        books: Iterable[Books],
        to_day: int,
        choices: Iterable[object],
        *,
        may_stop: bool = False,
    ) -> None:
        self.campaign = campaign
        self.choices = list(choices)  # The GM's. Each schedule picks out those of its own type.
        self.from_day = campaign.today
        self.to_day = to_day
        self.may_stop = may_stop  # True of an advance and its preview, and never of a forecast.
        self.stopped_by: list[Happening] = []
        self.books = {each.faction.pk: each for each in books}
        self.schedules: list[Schedule] = []
        self.happenings: list[Happening] = []
        self.entries: list[LedgerEntry] = []
        self._months: dict[int, str] = {}
        # Each pay day, with the first day of the month that it settles.
        self.pay_days: dict[int, int] = {}
        day = self.from_day
        while (day := campaign.calendar.next_pay_day(day)) <= to_day:
            self.pay_days[day] = campaign.calendar.last_pay_day(day - 1)

    @property
    def days(self) -> int:
        return self.to_day - self.from_day

    @property
    def treasuries(self) -> list[Books]:
        """Of the factions that keep books."""
        return [books for books in self.books.values() if books.faction.keeps_books]

    def happenings_for(self, viewer: Viewer) -> list[Happening]:
        """Without the events that only the GM may know of, unless this is the GM."""
        secret = ChronicleEntry.Audience.GM
        return [each for each in self.happenings if viewer.is_gm or each.audience != secret]

    @property
    def digest(self) -> str:
        """Alike for two plans only if their previews are."""
        money = [(books.opening, books.closing) for books in self.treasuries]
        news = [(each.day, each.foretold, each.detail) for each in self.happenings]
        return hashlib.sha256(repr((money, news)).encode()).hexdigest()

    def stop(self, happening: Happening) -> None:
        """Make this day the last, because the GM must answer what happens on it."""
        self.happenings.append(happening)
        self.stopped_by.append(happening)

    def month_settled(self, pay_day: int) -> str:
        if pay_day not in self._months:
            calendar = self.campaign.calendar
            self._months[pay_day] = calendar.period_name(calendar.add_months(pay_day, -1))
        return self._months[pay_day]

    def post(
        self, books: Books, day: int, kind: LedgerEntry.Kind, amount: int, memo: str
    ) -> LedgerEntry:
        """Move money. The entry gets its id only if the plan is carried out."""
        books.balance += amount
        books.closing[day] = books.balance
        entry = LedgerEntry(faction=books.faction, day=day, kind=kind, amount=amount, memo=memo)
        self.entries.append(entry)
        return entry
