from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.factions.services import faction_create
from campaign.models import Campaign, Faction
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from military.rosters.plans import ArmyPlan, DesignPlan, FactionPlan, Intake, plan_import
from rules.refusal import Refusal
from rules.rosters.columns import Status
from rules.rosters.roster import Roster, Row
from rules.words import counted
from units.designs.services import design_create
from units.models import Design, Unit
from units.recruits.services import MOST_AT_ONCE, units_recruit


@dataclass(frozen=True)
class Books:
    """The money that a new faction starts with."""

    treasury: int = 0
    monthly_income: int = 0
    kept: bool = True


@transaction.atomic
def roster_import(
    *,
    actor: Viewer,
    roster: Roster,
    default_faction: str = "",
    books: Mapping[str, Books] | None = None,
    charge_levy: bool = False,
) -> list[Unit]:
    """Bring in all of a roster or none of it. `books` is by the name of a new faction."""
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM can import a roster.")
    plan = plan_import(actor.campaign, roster, default_faction)
    if plan.errors:
        raise Refusal(str(plan.errors[0]))
    designs = {
        design: design_create(actor=actor, name=design.name, answers=design.answers)
        for design in plan.new_designs
    }
    units = []
    for faction_plan in plan.factions:
        faction = faction_plan.existing or _found(actor, faction_plan.name, books or {})
        units += _enlist(actor, faction, faction_plan, designs, charge_levy=charge_levy)
        text = f"A roster brought {counted(faction_plan.unit_count, 'unit')} to {faction}."
        chronicle_write(actor=actor, text=text, known_to=faction)
    return units


def _found(actor: Viewer, name: str, books: Mapping[str, Books]) -> Faction:
    own = books.get(name, Books())
    return faction_create(
        actor=actor,
        name=name,
        treasury=own.treasury,
        monthly_income=own.monthly_income,
        keeps_books=own.kept,
    )


def _enlist(
    actor: Viewer,
    faction: Faction,
    plan: FactionPlan,
    designs: Mapping[DesignPlan, Design],
    *,
    charge_levy: bool,
) -> list[Unit]:
    # Like rows are recruited together, since a roster may give every unit a row of its own.
    batches: defaultdict[tuple[DesignPlan, int | None], list[Intake]] = defaultdict(list)
    for intake in plan.intakes:
        batches[intake.design, _days_left(actor.campaign, intake.row)].append(intake)
    postings: defaultdict[ArmyPlan | None, list[Unit]] = defaultdict(list)
    for (design, days_left), intakes in batches.items():
        army_of = {name: intake.army for intake in intakes for name in intake.names}
        names = list(army_of)
        for start in range(0, len(names), MOST_AT_ONCE):
            recruits = units_recruit(
                actor=actor,
                faction=faction,
                design=design.existing or designs[design],
                names=names[start : start + MOST_AT_ONCE],
                charge_levy=charge_levy,
                days_left=days_left,
                waiver=True,
            )
            for unit in recruits:
                postings[army_of[unit.name]].append(unit)
    for army_plan, units in postings.items():
        if army_plan:
            army = army_plan.existing or army_create(
                actor=actor, faction=faction, name=army_plan.name
            )
            units_post(actor=actor, units=units, army=army)
    return [unit for units in postings.values() for unit in units]


def _days_left(campaign: Campaign, row: Row) -> int | None:
    if row.status is Status.NEW:
        return None
    return campaign.calendar.after(campaign.today, row.training_left) - campaign.today
