"""The pages and the clock of a large campaign that is five years old."""

from itertools import cycle

from benchmarks.stage import new_campaign
from campaign.clock.services import clock_advance
from campaign.factions.services import faction_create
from campaign.ledger.services import ledger_adjust
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from units.designs.selectors import sheet_of
from units.recruits.services import units_recruit

FACTIONS = 20
YEARS = 5
ARMIES = 4  # Of each faction.


def old_campaign(units: int = 2000) -> Viewer:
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
