"""The pages and the clock of a large campaign that is five years old."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from django.urls import reverse

from benchmarks.figures import Figure, duration, median_seconds
from benchmarks.serving import server_figures
from benchmarks.stage import client_of, new_campaign, opened
from benchmarks.yardstick import empty_view_seconds, web_time
from campaign.accounts.services import sample_user_create
from campaign.clock.services import clock_advance
from campaign.factions.services import faction_create
from campaign.ledger.services import ledger_post_by_hand
from campaign.members.services import member_add
from campaign.models import LedgerEntry, Role
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from units.designs.selectors import sheet_of
from units.recruits.services import units_recruit

TITLE = "A campaign and its server"
SIZES = {"2,000 units": 2_000, "20,000 units": 20_000}
FACTIONS = 20
YEARS = 5
ARMIES = 4  # Of each faction.


def old_campaign(units: int) -> Viewer:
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
            ledger_post_by_hand(actor=gm, faction=faction, amount=500_00, memo="The harvest tithe")
    if recruits := size - veterans:
        for faction in campaign.factions.all():
            units_recruit(
                actor=gm, faction=faction, design=next(designs), count=recruits, charge_levy=False
            )
    return gm


def _advance_a_year(gm: Viewer) -> None:
    today = gm.campaign.today
    clock_advance(actor=gm, from_day=today, to_day=gm.campaign.calendar.add_years(today, 1))


def measure(units: int) -> Iterator[Figure]:
    gm = old_campaign(units)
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
    yield Figure("An empty signed-in view", duration(empty_view_seconds()))
    for label, address in pages.items():
        yield _page(label, gm, address)
    yield _page("A player's overview", player, url("overview"))
    advance = median_seconds(partial(_advance_a_year, gm), 3)
    yield Figure("A year's advance", duration(advance), "About 1 s, growth at most 12")
    yield from server_figures(gm)


def _page(label: str, viewer: Viewer, address: str) -> Figure:
    fetch = partial(opened, client_of(viewer), address)
    fetch()
    return Figure(label, web_time(median_seconds(fetch, 5)), "About 100 ms")
