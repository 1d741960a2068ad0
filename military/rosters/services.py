from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction

from campaign.factions.services import faction_create
from campaign.models import Faction
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from military.models import Army
from military.roll.services import units_give
from military.rosters.enlisting import enlist
from military.rosters.planner import plan_import
from military.rosters.plans import ArmyPlan, DesignPlan, FactionPlan, ImportPlan, Update
from military.rosters.updates import Edit
from rules.refusal import Refusal
from rules.rosters.roster import Roster
from units.models import Design, Unit
from units.records.services import deed_tell
from units.recruits.overrides import unit_override, unit_refit
from units.training.services import training_resume

REASON = "Edited in a roster."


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
    """Bring in all of a roster or none of it. Returns the new units.

    `books` is by the name of a new faction.
    """
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM can import a roster.")
    plan = plan_import(actor.campaign, roster, default_faction)
    if plan.errors:
        raise Refusal(str(plan.errors[0]))
    designs = _designs(actor, plan)
    factions = {
        each: each.existing or _found(actor, each.name, books or {}) for each in plan.factions
    }
    armies = _armies(actor, plan, factions)
    for update in plan.updates:
        _amend(actor, update.edit, designs[update.design] if update.design else None)
    _move(actor, plan.updates, factions, armies)
    return [
        unit
        for each, faction in factions.items()
        if each.intakes
        for unit in enlist(
            actor, faction, each, designs=designs, armies=armies, charge_levy=charge_levy
        )
    ]


def _found(actor: Viewer, name: str, books: Mapping[str, Books]) -> Faction:
    own = books.get(name, Books())
    return faction_create(
        actor=actor,
        name=name,
        treasury=own.treasury,
        monthly_income=own.monthly_income,
        keeps_books=own.kept,
    )


def _designs(actor: Viewer, plan: ImportPlan) -> dict[DesignPlan, Design]:
    """The reader has worked each one out already."""
    new = {
        each: Design(campaign=actor.campaign, name=each.name, answers=dict(each.answers))
        for each in plan.new_designs
    }
    Design.objects.bulk_create(new.values())
    used = [intake.design for faction in plan.factions for intake in faction.intakes]
    used += [update.design for update in plan.updates if update.design]
    return {each: each.existing or new[each] for each in used}


def _armies(
    actor: Viewer, plan: ImportPlan, factions: Mapping[FactionPlan, Faction]
) -> dict[ArmyPlan, Army]:
    owners = {intake.army: each for each in plan.factions for intake in each.intakes}
    owners |= {update.army: update.faction for update in plan.updates}
    return {
        army: army.existing or army_create(actor=actor, faction=factions[owner], name=army.name)
        for army, owner in owners.items()
        if army
    }


def _amend(actor: Viewer, edit: Edit, design: Design | None) -> None:
    unit = edit.unit
    if edit.answers is not None:
        unit_refit(actor=actor, unit=unit, answers=edit.answers, reason=REASON)
    if design:
        Unit.objects.filter(pk=unit.pk).update(design=design)
        text = f"The GM changed the design of {unit} to {design}."
        deed_tell(actor=actor, unit=unit, text=text, reason=REASON)
    if unit.is_paused and edit.days_left:
        training_resume(actor=actor, unit=unit, reason=REASON)
    status = None
    if edit.status and not edit.status.is_serving:
        status = Unit.Status(edit.status)
    elif edit.status or edit.days_left is not None:
        status = Unit.Status.TRAINING if edit.days_left else Unit.Status.READY
    if edit.name or status or edit.wounds is not None:
        unit_override(
            actor=actor,
            unit=unit,
            name=edit.name,
            status=status,
            strength=None if edit.wounds is None else edit.sheet.toughness - edit.wounds,
            ready_day=actor.campaign.today + edit.days_left if edit.days_left else None,
            reason=REASON,
        )


def _move(
    actor: Viewer,
    updates: Sequence[Update],
    factions: Mapping[FactionPlan, Faction],
    armies: Mapping[ArmyPlan, Army],
) -> None:
    gifts: defaultdict[Faction, list[Unit]] = defaultdict(list)
    postings: defaultdict[Army | None, list[Unit]] = defaultdict(list)
    for update in updates:
        if update.edit.faction:
            gifts[factions[update.faction]].append(update.edit.unit)
        if update.edit.army is not None:
            postings[armies[update.army] if update.army else None].append(update.edit.unit)
    for faction, units in gifts.items():
        units_give(actor=actor, units=units, faction=faction, reason=REASON)
    for army, units in postings.items():
        units_post(actor=actor, units=units, army=army)
