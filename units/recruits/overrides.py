"""The GM's word over a unit's numbers. The chronicle records each change."""

import msgspec
from django.db import transaction

from campaign.models import Campaign
from campaign.viewer import Viewer
from rules.questions import Answers
from rules.refusal import Refusal
from units.designs.selectors import sheet_for
from units.engagements.guards import check_harm_may_change, check_out_of_battle
from units.models import Unit
from units.records.services import deed_tell
from units.recruits.selectors import all_figures
from units.recruits.statuses import shown_status, status_to_store
from units.repairs.condition import square
from units.repairs.crews import recrew
from units.training.courses import course_move


@transaction.atomic
def unit_override(
    *,
    actor: Viewer,
    unit: Unit,
    name: str | None = None,
    status: str | None = None,
    strength: int | None = None,
    ready_day: int | None = None,
    arrears: int | None = None,
    missed_pay_days: int | None = None,
    reason: str = "",
) -> None:
    """Set whatever is not None, and whatever must follow from it."""
    campaign = actor.campaign
    campaign.lock()
    unit.refresh_from_db()
    before = _facts(unit, campaign)
    unit.name = name or unit.name
    if strength is not None:
        _set_strength(unit, strength, campaign)
    if status is not None or ready_day is not None:
        stored = status and status_to_store(unit, status, campaign)
        _set_status(unit, campaign.today, stored, ready_day)
    if unit.is_serving and not unit.strength:
        gauge, toughness = campaign.words.gauge, unit.sheet.toughness
        needs = f"at most {toughness - 1} {gauge.noun}"
        if not gauge.counts_up:
            needs = f"a {gauge.noun} of at least 1"
        raise Refusal(f"{unit} needs {needs} to serve.")
    square(unit, campaign, None if strength is None else unit.wounds)
    _set_debt(unit, arrears, missed_pay_days)
    unit.save()
    _record(actor, unit, before, reason)


@transaction.atomic
def unit_refit(*, actor: Viewer, unit: Unit, answers: Answers, reason: str = "") -> None:
    """Work one unit out afresh. No money moves, and its ready date stands."""
    campaign = actor.campaign
    campaign.lock()
    unit.refresh_from_db()
    check_out_of_battle(unit, "have its figures changed")
    before, old = _facts(unit, campaign), unit.sheet
    sheet = sheet_for(answers, campaign)
    if (sheet.price, sheet.training, sheet.pay) != (old.price, old.training, old.pay):
        unit.refit_day = campaign.today
        unit.courses.update(refitted=True)
    unit.wounds = unit.wounds_under(sheet)
    unit.answers, unit.sheet_data, unit.sheet = dict(answers), msgspec.to_builtins(sheet), sheet
    square(unit, campaign)
    unit.save()
    _record(actor, unit, before, reason)


@transaction.atomic
def crew_change(*, actor: Viewer, unit: Unit, answers: Answers, reason: str = "") -> None:
    campaign = actor.campaign
    campaign.lock()
    unit.refresh_from_db()
    check_out_of_battle(unit, "change its crew")
    before = _facts(unit, campaign)
    recrew(unit, campaign, answers)
    _record(actor, unit, before, reason)


def _set_strength(unit: Unit, strength: int, campaign: Campaign) -> None:
    check_harm_may_change(unit)
    gauge, toughness = campaign.words.gauge, unit.sheet.toughness
    wounds, most = toughness - strength, gauge.most(toughness)
    if not 0 <= wounds <= most:
        raise Refusal(f"The {gauge.noun} of {unit} must be from 0 to {most:,}.")
    if not unit.wounds:
        unit.rest_day = campaign.today
    unit.wounds = wounds


def _set_status(unit: Unit, today: int, status: str | None, ready_day: int | None) -> None:
    """Keep the status, the ready date and the payroll in step, whichever was changed."""
    check_out_of_battle(unit, "change status")
    was, was_serving, was_ready_day = unit.status, unit.is_serving, unit.ready_day
    unit.status = status or unit.status
    unit.ready_day = unit.ready_day if ready_day is None else ready_day
    if not unit.is_serving:
        if was == Unit.Status.TRAINING and unit.paused_day is None:
            unit.paused_day = today
        return
    if status == Unit.Status.READY:
        unit.ready_day = min(unit.ready_day, today)
    elif status == Unit.Status.TRAINING and unit.ready_day <= today:
        raise Refusal("A unit in training needs a ready date later than today.")
    unit.status = Unit.Status.TRAINING if unit.ready_day > today else Unit.Status.READY
    if unit.status == Unit.Status.TRAINING and was != Unit.Status.TRAINING:
        unit.training_day = today
    unit.training_day = min(unit.training_day, unit.ready_day)
    if unit.ready_day != was_ready_day or unit.status != was:
        unit.paused_day = None
    if unit.ready_day != was_ready_day:
        course_move(unit, by_decree=True)
    if not was_serving:
        unit.payroll_day = max(unit.ready_day, today)
    elif unit.ready_day != was_ready_day:
        unit.payroll_day = unit.ready_day


def _set_debt(unit: Unit, arrears: int | None, missed_pay_days: int | None) -> None:
    unit.arrears = unit.arrears if arrears is None else arrears
    if missed_pay_days and not unit.arrears:
        raise Refusal("A unit that is owed nothing has missed no pay days. Set its arrears too.")
    missed = unit.missed_pay_days if missed_pay_days is None else missed_pay_days
    unit.missed_pay_days = missed if unit.arrears else 0


def _facts(unit: Unit, campaign: Campaign) -> dict[str, str]:
    gauge = campaign.words.gauge
    return {
        "name": unit.name,
        "status": shown_status(unit, campaign).label,
        **{figure.label: figure.text for figure in all_figures(unit.sheet, campaign)},
        "traits": ", ".join(unit.sheet.tags) or "none",
        gauge.noun: str(gauge.read(unit.sheet.toughness, unit.wounds).value),
        "ready date": campaign.calendar.format(unit.ready_day),
        "arrears": campaign.money(unit.arrears),
        "missed pay days": str(unit.missed_pay_days),
    }


def _record(actor: Viewer, unit: Unit, before: dict[str, str], reason: str) -> None:
    after = _facts(unit, actor.campaign)
    changes = [
        f"{fact} from {before.get(fact, 'none')} to {after.get(fact, 'none')}"
        for fact in before | after
        if before.get(fact) != after.get(fact)
    ]
    if changes:
        text = f"The GM changed {before['name']}: {'; '.join(changes)}."
        deed_tell(actor=actor, unit=unit, text=text, reason=reason)
