"""The pages and the clock of a large campaign that is five years old."""

import statistics
from functools import partial
from http import HTTPStatus
from itertools import cycle

from django.urls import reverse

from benchmarks.stage import Figures, client_of, new_campaign, seconds
from campaign.accounts.services import sample_user_create
from campaign.clock.services import clock_advance
from campaign.factions.services import faction_create
from campaign.ledger.services import ledger_adjust
from campaign.members.services import member_add
from campaign.models import LedgerEntry, Role
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from units.designs.selectors import sheet_of
from units.recruits.services import units_recruit

FACTIONS = 20
YEARS = 5
UNITS = 2000
TRIES = 5
ADVANCE = "A year's advance"
ARMIES = 4  # Of each faction.


def old_campaign(units: int = UNITS) -> Viewer:
    """Its GM. Every unit has five years of pay behind it, but for a few that are in training."""
    gm = new_campaign()
    campaign = gm.campaign
    sheets = {design: sheet_of(design) for design in campaign.designs.all()}
    designs = cycle([design for design, sheet in sheets.items() if not sheet.waiver])
    size = units // FACTIONS
    veterans = size - size // 10
    for number in range(1, FACTIONS + 1):
        companies = [(next(designs), len(range(n, veterans, ARMIES))) for n in range(ARMIES)]
        upkeep = sum(sheets[design].pay * count for design, count in companies)
        faction = faction_create(
            actor=gm, name=f"House {number}", treasury=12 * upkeep, monthly_income=upkeep
        )
        for place, (design, count) in enumerate(companies, 1):
            army = army_create(
                actor=gm, faction=faction, name=f"Host {number}.{place}", commander="A marshal"
            )
            if count:
                raised = units_recruit(
                    actor=gm,
                    faction=faction,
                    design=design,
                    count=count,
                    charge_levy=False,
                    days_left=0,
                )
                units_post(actor=gm, units=raised, army=army)
    for _ in range(YEARS):
        _advance_a_year(gm)
        for faction in campaign.factions.all():
            ledger_adjust(actor=gm, faction=faction, amount=500_00, memo="The harvest tithe")
    if recruits := size - veterans:
        for faction in campaign.factions.all():
            units_recruit(
                actor=gm, faction=faction, design=next(designs), count=recruits, charge_levy=False
            )
    return gm


def _advance_a_year(gm: Viewer) -> None:
    today = gm.campaign.today
    clock_advance(actor=gm, from_day=today, to_day=gm.campaign.calendar.add_years(today, 1))


def run() -> Figures:
    large, small = _times(old_campaign(UNITS)), _times(old_campaign(UNITS // 10))
    for label, time in large.items():
        yield f"{label}, with {UNITS:,} units", f"{time * 1000:,.0f} ms"
    ratios = {label: time / small[label] for label, time in large.items()}
    steepest = max(ratios, key=ratios.__getitem__)
    yield f"{ADVANCE}: the cost of ten times the units", f"{ratios[ADVANCE]:.1f} times"
    yield f"The steepest such cost ({steepest})", f"{ratios[steepest]:.1f} times"


def _times(gm: Viewer) -> dict[str, float]:
    campaign = gm.campaign
    faction = campaign.factions.earliest("pk")
    user = sample_user_create(name="Player")
    player = Viewer.of(member_add(actor=gm, user=user, role=Role.PLAYER, factions=[faction]))
    pay = faction.ledger.filter(kind=LedgerEntry.Kind.PAY).latest("day")

    def url(route: str, *ids: int) -> str:
        return reverse(route, args=[campaign.pk, *ids])

    pages = {
        "The overview": url("overview"),
        "The roster": url("unit-list"),
        "A unit": url("unit-detail", faction.units.earliest("pk").pk),
        "The armies": url("army-list"),
        "An army": url("army-detail", faction.armies.earliest("pk").pk),
        "The designs": url("design-list"),
        "A treasury": url("treasury"),
        "A pay entry": url("pay-detail", pay.pk),
        "The chronicle": url("chronicle"),
        "The calendar": url("calendar"),
        "The battles": url("battle-list"),
        "A new battle": url("battle-create"),
        "Recruiting": url("unit-recruit"),
        "A year's preview": url("advance-preview") + "?by=months&count=12",
        "Undoing an advance": url("advance-undo"),
        "The inbox": url("request-list"),
        "The dispatches": url("dispatch-list"),
    }
    times = {label: _page_time(gm, address) for label, address in pages.items()}
    times["A player's overview"] = _page_time(player, url("overview"))
    times[ADVANCE] = statistics.median(seconds(partial(_advance_a_year, gm)) for _ in range(3))
    return times


def _page_time(viewer: Viewer, address: str) -> float:
    fetch = partial(client_of(viewer).get, address)
    assert fetch().status_code == HTTPStatus.OK, f"{address} did not open."
    return statistics.median(seconds(fetch) for _ in range(TRIES))
