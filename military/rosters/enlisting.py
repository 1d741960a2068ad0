"""Writes a roster's new units in bulk, since each may have a design of its own."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec
from django.utils.text import Truncator

from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import ledger_post
from campaign.models import Faction, LedgerEntry
from campaign.viewer import Viewer
from military.models import Army, Posting
from military.rosters.plans import ArmyPlan, DesignPlan, FactionPlan, Intake
from military.rosters.updates import days_left
from rules.calendar import Span
from rules.rosters.columns import Status
from rules.words import counted
from units.models import Course, Design, Numbering, Unit
from units.names import abridged
from units.recruits.selectors import Terms, recruiting_terms
from units.repairs.condition import square

NUMBERED = re.compile(r"([0-9]{1,6})(?:st|nd|rd|th) (.+)")


def enlist(
    actor: Viewer,
    faction: Faction,
    plan: FactionPlan,
    *,
    designs: Mapping[DesignPlan, Design],
    armies: Mapping[ArmyPlan, Army],
    charge_levy: bool,
) -> list[Unit]:
    """Within a service that holds the lock."""
    recruits = list(_recruits(actor, faction, plan, designs))
    units = Unit.objects.bulk_create(unit for unit, _ in recruits)
    Posting.objects.bulk_create(
        Posting(unit=unit, army=armies[intake.army]) for unit, intake in recruits if intake.army
    )
    _keep_numbers(faction, units)

    charged = charge_levy and faction.keeps_books
    text, payment = f"A roster brought {counted(len(units), 'unit')} to {faction}", None
    if charged and plan.price:
        text += f" for {actor.campaign.money(plan.price)}"
        price = actor.campaign.words.price.capitalize()
        memo = Truncator(f"{price} for {abridged(units)}").chars(LedgerEntry.LONGEST_MEMO)
        payment = ledger_post(
            actor=actor, faction=faction, kind=LedgerEntry.Kind.LEVY, amount=-plan.price, memo=memo
        )
    entry = chronicle_write(actor=actor, text=f"{text}.", known_to=faction)
    Course.objects.bulk_create(
        Course(
            unit=unit,
            entry=entry,
            faction=faction,
            unit_name=unit.name,
            day=actor.campaign.today,
            ready_day=unit.ready_day,
            timed=intake.row.status is Status.NEW and faction.keeps_books,
            charged=charged,
            levy=intake.row.sheet.price if charged else 0,
            payment=payment,
        )
        for unit, intake in recruits
    )
    return units


def _recruits(
    actor: Viewer, faction: Faction, plan: FactionPlan, designs: Mapping[DesignPlan, Design]
) -> Iterable[tuple[Unit, Intake]]:
    campaign = actor.campaign
    # The dates follow from the length of the training alone.
    sheets = {intake.row.sheet.training: intake.row.sheet for intake in plan.intakes}

    @cache
    def terms_for(training: Span, days: int) -> Terms:
        return recruiting_terms(
            campaign, faction, sheets[training], count=1, charge_levy=False, days_left=days
        )

    for intake in plan.intakes:
        row, design = intake.row, designs[intake.design]
        terms = terms_for(row.sheet.training, days_left(campaign, row))
        serving = Unit.Status.TRAINING if terms.ready_day > campaign.today else Unit.Status.READY
        sheet_data = msgspec.to_builtins(row.sheet)
        for name in intake.names:
            unit = Unit(
                faction=faction,
                design=design,
                name=name,
                answers=design.answers | dict(row.personal),
                sheet_data=sheet_data,
                status=serving if row.status.is_serving else Unit.Status(row.status),
                training_day=campaign.today if row.status is Status.NEW else terms.training_day,
                ready_day=terms.ready_day,
                payroll_day=terms.payroll_day,
                wounds=row.wounds,
                rest_day=campaign.today,
            )
            if row.wounds:
                square(unit, campaign, row.wounds)
            yield unit, intake


def _keep_numbers(faction: Faction, units: Iterable[Unit]) -> None:
    """So that a number is not given again when the unit that bears it is renamed."""
    last = dict(Numbering.objects.filter(faction=faction).values_list("kind", "last"))
    for unit in units:
        kind = unit.design.name.casefold()
        if (numbered := NUMBERED.fullmatch(unit.name.casefold())) and numbered[2] == kind:
            last[kind] = max(last.get(kind, 0), int(numbered[1]))
    Numbering.objects.bulk_create(
        (Numbering(faction=faction, kind=kind, last=number) for kind, number in last.items()),
        update_conflicts=True,
        unique_fields=["faction", "kind"],
        update_fields=["last"],
    )
