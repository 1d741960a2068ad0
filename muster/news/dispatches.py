"""The letter that a faction gets after an advance. It is worked out from the advance's own rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.db.models import Sum

from campaign.clock.plan import Tone
from campaign.clock.planner import forecast
from campaign.models import Advance, Campaign, ChronicleEntry, Faction, LedgerEntry, Role
from campaign.viewer import Viewer
from campaign.visibility import visible_chronicle, visible_ledger
from rules.markdown import escape_markdown
from rules.words import counted, listed

MOST_EVENTS = 12
MOST_FORETOLD = 3

Kind = LedgerEntry.Kind
SPENT: dict[str, str] = {
    **dict.fromkeys(LedgerEntry.WAGES, "in pay"),
    Kind.REPAIRS: "on repairs",
    Kind.REPLACEMENTS: "on replacements",
}


@dataclass(frozen=True)
class Passage:
    heading: str
    prose: str = ""
    points: Sequence[str] = ()


@dataclass(frozen=True)
class Dispatch:
    title: str
    opening: str
    passages: list[Passage]

    @property
    def markdown(self) -> str:
        blocks = [f"**{escape_markdown(self.title)}**", escape_markdown(self.opening)]
        for passage in self.passages:
            points = "\n".join(f"- {escape_markdown(point)}" for point in passage.points)
            blocks += [f"**{passage.heading}**", escape_markdown(passage.prose), points]
        return "\n\n".join(filter(None, blocks)) + "\n"


def dispatch_for(viewer: Viewer, faction: Faction, advance: Advance) -> Dispatch:
    """It holds what the faction knows, even when the GM or an ally's player is reading."""
    reader = replace(viewer, role=Role.PLAYER, faction_ids=frozenset([faction.pk]))
    calendar = viewer.campaign.calendar
    news = [*_battles(reader, advance), *_events(reader, advance)]
    days = advance.to_day - advance.from_day
    opening = (
        f"To the leaders of {faction}: {counted(days, 'day has', 'days have')} passed since "
        f"{calendar.format(advance.from_day)}, and "
        + ("there is news." if news else "all is quiet in the ranks.")
    )
    treasury = [_treasury(reader, advance)] if faction.keeps_books else []
    is_latest = advance.to_day == viewer.campaign.today
    return Dispatch(
        title=f"Dispatch to {faction}, {calendar.format(advance.to_day)}",
        opening=opening,
        passages=[*news, *treasury, *(_outlook(reader, faction) if is_latest else [])],
    )


def _battles(reader: Viewer, advance: Advance) -> Iterator[Passage]:
    since_the_last = visible_chronicle(reader).filter(
        battle_number__isnull=False, day__gte=advance.from_day, day__lt=advance.to_day
    )
    if entries := list(since_the_last.order_by("day", "pk")):
        # A faction's own part in a battle says more than what everyone heard.
        fought = {entry.battle_number for entry in entries if entry.faction_id}
        told = [each for each in entries if each.faction_id or each.battle_number not in fought]
        yield _told("From the field", told, reader.campaign)


def _events(reader: Viewer, advance: Advance) -> Iterator[Passage]:
    if entries := list(visible_chronicle(reader).filter(advance=advance).order_by("day", "pk")):
        yield _told("What has passed", entries, reader.campaign)


def _told(heading: str, entries: list[ChronicleEntry], campaign: Campaign) -> Passage:
    earlier = len(entries[:-MOST_EVENTS])
    prose = f"The chronicle has {counted(earlier, 'earlier event')}." if earlier else ""
    points = [_dated(entry.day, entry.text, campaign) for entry in entries[-MOST_EVENTS:]]
    return Passage(heading, prose, points)


def _treasury(reader: Viewer, advance: Advance) -> Passage:
    money, ledger = reader.campaign.money, visible_ledger(reader)
    before = ledger.filter(day__lte=advance.from_day).aggregate(sum=Sum("amount", default=0))["sum"]
    taken, spent = Counter[str](), Counter[str]()
    for kind, amount in ledger.filter(advance=advance).values_list("kind", "amount"):
        if amount > 0:
            taken["in income" if kind == Kind.INCOME else "from other sources"] += amount
        elif amount < 0:
            spent[SPENT.get(kind, "on other costs")] -= amount
    dealings = [
        f"We {verb} {listed(f'{money(amount)} {what}' for what, amount in sums.items())}."
        for verb, sums in (("received", taken), ("spent", spent))
        if sums
    ]
    after = before + taken.total() - spent.total()
    if after == before:
        outcome = f"The treasury stands at {money(after)}, as it did before."
    else:
        moved = "risen" if after > before else "fallen"
        outcome = f"The treasury has {moved} from {money(before)} to {money(after)}."
    return Passage("The treasury", " ".join([*dealings, outcome]))


def _outlook(reader: Viewer, faction: Faction) -> Iterator[Passage]:
    campaign = reader.campaign
    plan = forecast(campaign, [faction])
    coming = [each for each in plan.happenings_for(reader) if each.tone != Tone.ROUTINE]
    points = [_dated(each.day, each.foretold, campaign) for each in coming[:MOST_FORETOLD]]
    prose = ""
    if faction.keeps_books:
        date, books = campaign.calendar.format, plan.books[faction.pk]
        lasts = (
            "the treasury will last a year or more"
            if books.runs_dry is None
            else f"the treasury will fall short on {date(books.runs_dry)}"
        )
        owed = f"We owe our troops {campaign.money(books.owed)}. " if books.owed else ""
        pay_day = date(campaign.calendar.next_pay_day(campaign.today))
        prose = f"{owed}The next pay day is {pay_day}. As things stand, {lasts}."
    if prose or points:
        yield Passage("What lies ahead", prose, points)


def _dated(day: int, text: str, campaign: Campaign) -> str:
    return f"{campaign.calendar.format(day)}: {text}"
