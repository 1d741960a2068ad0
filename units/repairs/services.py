"""Ordering, finishing and cancelling repairs, and the GM's word over a unit's damage."""

from collections.abc import Collection, Iterable

from django.db import transaction
from django.utils.text import Truncator

from campaign.chronicle.services import chronicle_write
from campaign.ledger.selectors import cancelled_entries, last_word_on
from campaign.ledger.services import ledger_post, ledger_reverse
from campaign.models import Campaign, LedgerEntry
from campaign.viewer import Viewer
from rules.questions import Answers
from rules.refusal import Refusal
from units.engagements.guards import check_harm_may_change
from units.models import Repair, Unit
from units.records.services import deed_tell
from units.repairs.condition import square
from units.repairs.crews import recrew
from units.repairs.selectors import quote_for, repair_in_hand, repair_rules, why_cannot_repair


@transaction.atomic
def repair_order(*, actor: Viewer, unit: Unit, keys: Collection[str] | None = None) -> Repair:
    """Pay for these jobs, or else for all. Only the GM may run into debt for them."""
    campaign = actor.campaign
    _take(actor, unit)
    if fault := why_cannot_repair(unit, campaign):
        raise Refusal(fault)
    quote = quote_for(unit, campaign, keys)
    if not quote.jobs:
        raise Refusal("Tick at least one repair.")
    repair = Repair(
        unit=unit,
        jobs=[job.key for job in quote.jobs],
        summary=quote.summary,
        day=campaign.today,
        ready_day=campaign.today + quote.days,
    )
    text = f"Repairs to {unit} {'began' if quote.days else 'were made'}"
    if quote.price:
        if not actor.is_gm and (short := quote.shortfall):
            raise Refusal(f"{unit.faction} is {campaign.money(short)} short for these repairs.")
        memo = Truncator(f"Repairs to {unit}: {quote.summary}").chars(LedgerEntry.LONGEST_MEMO)
        kind = LedgerEntry.Kind.REPAIRS
        repair.payment = ledger_post(
            actor=actor, faction=unit.faction, kind=kind, amount=-quote.price, memo=memo
        )
        text += f", for {campaign.money(quote.price)}"
    text += f": {quote.summary}."
    if quote.days:
        text += f" They end on {campaign.calendar.format(repair.ready_day)}."
        unit.repair_day = repair.ready_day
        unit.save(update_fields=["repair_day"])
        repair.save()
    else:
        complete(repair, campaign)
    deed_tell(actor=actor, unit=unit, text=text)
    return repair


@transaction.atomic
def repair_cancel(*, actor: Viewer, unit: Unit) -> None:
    """Nothing is repaired, and the money goes back to whoever paid."""
    campaign = actor.campaign
    _take(actor, unit)
    if not (actor.is_gm or campaign.players_manage):
        raise Refusal("Only the GM can cancel repairs in this campaign.")
    repair = _in_hand(unit)
    payment = repair.payment
    if payment and not actor.knows(payment.faction_id):
        raise Refusal("Only the GM can cancel repairs that another faction paid for.")
    repair.status, unit.repair_day = Repair.Status.CANCELLED, None
    repair.save()
    unit.save(update_fields=["repair_day"])
    text = f"The repairs to {unit} were cancelled"
    if payment and payment.pk not in cancelled_entries(campaign):
        ledger_reverse(actor=actor, entry=last_word_on(payment))
        refund = f", and {campaign.money(-payment.amount)} was refunded"
        if payment.faction_id == unit.faction_id:
            text += refund
        else:
            told = f"The repairs to a unit that has left {payment.faction} were cancelled{refund}."
            chronicle_write(actor=actor, text=told, known_to=payment.faction)
    deed_tell(actor=actor, unit=unit, text=f"{text}.")


@transaction.atomic
def repair_finish(*, actor: Viewer, unit: Unit) -> None:
    _take(actor, unit)
    complete(_in_hand(unit), actor.campaign)
    deed_tell(actor=actor, unit=unit, text=f"The GM had the repairs to {unit} finished early.")


@transaction.atomic
def damage_mark(*, actor: Viewer, unit: Unit, answers: Answers, reason: str = "") -> None:
    campaign, rules = actor.campaign, repair_rules(actor.campaign)
    _take(actor, unit)
    check_harm_may_change(unit)
    condition = rules.marked(unit.sheet, answers)
    if unit.is_serving and rules.is_beyond_repair(unit.sheet, condition):
        raise Refusal(f"That would put {unit} beyond repair. Change its status to Destroyed first.")
    if condition != unit.condition:
        unit.condition = condition
        square(unit, campaign)
        unit.save(update_fields=["condition", "wounds"])
        needs = quote_for(unit, campaign).summary or "nothing"
        text = f"The GM marked the damage to {unit}. To be repaired: {needs}."
        deed_tell(actor=actor, unit=unit, text=text, reason=reason)


def complete(repair: Repair, campaign: Campaign) -> None:
    """Make its jobs good, within a service that holds the lock."""
    unit, rules = repair.unit, repair_rules(campaign)
    if any(job.hires and job.key in repair.jobs for job in quote_for(unit, campaign).jobs):
        repair.old_crew = {key: unit.answers.get(key) for key in rules.CREW}
        recrew(unit, campaign, dict.fromkeys(rules.CREW))
    repair.status, repair.before = Repair.Status.DONE, unit.condition
    unit.condition = rules.repaired(unit.sheet, unit.condition, repair.jobs)
    unit.repair_day = None
    square(unit, campaign)
    repair.after = unit.condition
    unit.save(update_fields=["condition", "wounds", "repair_day"])
    repair.save()


def complete_all(units: Iterable[Unit], campaign: Campaign) -> None:
    for repair in Repair.objects.filter(unit__in=units, status=Repair.Status.IN_HAND):
        complete(repair, campaign)


def _take(actor: Viewer, unit: Unit) -> None:
    actor.campaign.lock()
    unit.refresh_from_db()
    if not actor.knows(unit.faction_id):
        raise Refusal("You can see to the repairs of your own units only.")


def _in_hand(unit: Unit) -> Repair:
    if (repair := repair_in_hand(unit)) is None:
        raise Refusal(f"{unit} is not under repair.")
    return repair
