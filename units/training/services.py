"""The GM's changes to a unit's training. Each may charge or refund what the GM states."""

from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import ledger_post
from campaign.models import Faction, LedgerEntry
from campaign.viewer import Viewer
from rules.refusal import Refusal
from rules.words import counted
from units.engagements.guards import check_out_of_battle
from units.models import Unit
from units.records.services import deed_tell, deeds_write
from units.repairs.condition import square
from units.training import terms
from units.training.courses import course_move, latest_course


@transaction.atomic
def training_pause(*, actor: Viewer, unit: Unit, refund: int = 0, reason: str = "") -> None:
    _take_trainee(actor, unit)
    if unit.is_paused:
        raise Refusal(f"The training of {unit} is already paused.")
    unit.paused_day = actor.campaign.today
    unit.save()
    left = counted(terms.days_left(unit, actor.campaign.today), "day")
    payment = _post(actor, unit.faction, refund, f"Pausing the training of {unit}")
    text = f"The training of {unit} was paused with {left} left."
    text += _money_words(actor, payment)
    deed_tell(actor=actor, unit=unit, text=text, reason=reason)


@transaction.atomic
def training_resume(*, actor: Viewer, unit: Unit, charge: int = 0, reason: str = "") -> None:
    _take_trainee(actor, unit)
    if not unit.is_paused:
        raise Refusal(f"The training of {unit} is not paused.")
    _restart(unit, actor.campaign.today)
    unit.save()
    payment = _post(actor, unit.faction, -charge, f"Resuming the training of {unit}")
    text = f"{unit} resumed training.{_ready_words(actor, unit)}"
    text += _money_words(actor, payment)
    deed_tell(actor=actor, unit=unit, text=text, reason=reason)


@transaction.atomic
def training_hurry(
    *, actor: Viewer, unit: Unit, days: int, charge: int | None = None, reason: str = ""
) -> None:
    """Take days off the training, for the usual charge unless given another."""
    campaign = actor.campaign
    _take_trainee(actor, unit)
    if unit.is_paused:
        raise Refusal(f"The training of {unit} is paused. Resume it first.")
    left = terms.days_left(unit, campaign.today)
    if not 1 <= days <= left:
        raise Refusal(f"{unit} has {counted(left, 'day')} of training left. Save from 1 to {left}.")
    if charge is None:
        keeps_books = unit.faction.keeps_books
        charge = terms.hurrying_charge(unit, campaign, days).amount if keeps_books else 0
    unit.ready_day = unit.payroll_day = unit.ready_day - days
    unit.training_day -= days  # The days that it skips count as done.
    if days == left:
        unit.status = Unit.Status.READY
    unit.save()
    course_move(unit, by_decree=True)
    saved = counted(days, "day")
    payment = _post(actor, unit.faction, -charge, f"Hurrying the training of {unit} by {saved}")
    text = f"The training of {unit} was hurried by {saved}.{_ready_words(actor, unit)}"
    text += _money_words(actor, payment)
    deed_tell(actor=actor, unit=unit, text=text, reason=reason)


@transaction.atomic
def training_cancel(*, actor: Viewer, unit: Unit, refund: int, reason: str = "") -> None:
    """Disband a unit in training. The refund goes to whoever paid for it."""
    _take_trainee(actor, unit)
    unit.retire(actor.campaign.today)
    unit.save()
    course, payer = latest_course(unit), terms.payer_of(unit)
    name = course.unit_name if course and payer != unit.faction else unit.name
    payment = _post(actor, payer, refund, f"Cancelling the training of {name}")
    if course and payment:
        course.refund = payment
        course.save(update_fields=["refund"])
    money = _money_words(actor, payment)
    text = f"The training of {unit} was cancelled, and it was disbanded."
    if payer == unit.faction:
        text += money
    elif money:
        told = f"The training of {name} was cancelled.{money}"
        deeds_write(chronicle_write(actor=actor, text=told, known_to=payer, reason=reason), [unit])
    deed_tell(actor=actor, unit=unit, text=text, reason=reason)


@transaction.atomic
def unit_restore(*, actor: Viewer, unit: Unit, charge: int = 0, reason: str = "") -> None:
    """Bring a retired unit back, with whatever training it had left."""
    campaign = actor.campaign
    campaign.lock()
    unit.refresh_from_db()
    if not unit.is_retired:
        raise Refusal(f"{unit} is already on the roster.")
    _restart(unit, campaign.today)
    if not unit.faction.keeps_books and unit.ready_day > campaign.today:
        unit.ready_day = campaign.today
        course_move(unit, by_decree=True)
    if unit.ready_day > campaign.today:
        unit.status, unit.payroll_day = Unit.Status.TRAINING, unit.ready_day
    else:
        # It draws this month's pay as if it had never left, and none for the months between.
        month_began = campaign.calendar.last_pay_day(campaign.today)
        unit.status, unit.payroll_day = Unit.Status.READY, max(unit.payroll_day, month_began)
    if not unit.strength:
        unit.wounds = 0
    square(unit, campaign)
    unit.rest_day = campaign.today
    unit.save()
    unit.courses.update(refund=None)
    payment = _post(actor, unit.faction, -charge, f"Restoring {unit}")
    text = f"{unit} was restored to the roster.{_ready_words(actor, unit)}"
    text += _money_words(actor, payment)
    deed_tell(actor=actor, unit=unit, text=text, reason=reason)


def _take_trainee(actor: Viewer, unit: Unit) -> None:
    actor.campaign.lock()
    unit.refresh_from_db()
    check_out_of_battle(unit, "have its training changed")
    if unit.status != Unit.Status.TRAINING:
        raise Refusal(f"{unit} is not in training.")


def _restart(unit: Unit, today: int) -> None:
    """Move an unfinished training on by the days for which it stood still."""
    if unit.paused_day is not None and unit.paused_day < unit.ready_day:
        lost = today - unit.paused_day
        unit.training_day += lost
        unit.ready_day = unit.payroll_day = unit.ready_day + lost
        course_move(unit, by_decree=False)
    unit.paused_day = None


def _ready_words(actor: Viewer, unit: Unit) -> str:
    if unit.status == Unit.Status.READY:
        return " It is ready."
    return f" It will be ready on {actor.campaign.calendar.format(unit.ready_day)}."


def _post(actor: Viewer, faction: Faction, amount: int, memo: str) -> LedgerEntry | None:
    if not amount:
        return None
    if not faction.keeps_books:
        raise Refusal(f"{faction} keeps no books, so the amount must be 0.")
    kind = LedgerEntry.Kind.TRAINING
    return ledger_post(actor=actor, faction=faction, kind=kind, amount=amount, memo=memo)


def _money_words(actor: Viewer, payment: LedgerEntry | None) -> str:
    if payment is None:
        return ""
    verb = "was refunded" if payment.amount > 0 else "paid"
    return f" {payment.faction} {verb} {actor.campaign.money(abs(payment.amount))}."
