from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.ledger.services import check_payment
from campaign.models import Faction, RecurringPayment
from campaign.viewer import Viewer
from rules.refusal import Refusal


@transaction.atomic
def recurring_save(
    *,
    actor: Viewer,
    source: Faction | None,
    target: Faction | None,
    amount: int,
    memo: str,
    first_day: int,
    last_day: int | None = None,
    payment: RecurringPayment | None = None,
) -> RecurringPayment:
    """Arrange a payment, or change `payment`. Pay days that have passed are left alone."""
    campaign = actor.campaign
    campaign.lock()
    calendar = campaign.calendar
    check_payment(actor, source, target, amount)
    if last_day is not None and last_day < first_day:
        raise Refusal("It cannot end before it starts.")
    next_due = calendar.next_pay_day(max(first_day - 1, campaign.today))
    if payment:
        _check_still_there(payment)
    elif last_day is not None and last_day < next_due:
        raise Refusal(f"It would end before its first pay day, {calendar.format(next_due)}.")
    verb = "changed" if payment else "arranged"
    payment = payment or RecurringPayment(campaign=campaign)
    payment.source, payment.target, payment.amount, payment.memo = source, target, amount, memo
    payment.first_day, payment.last_day = first_day, last_day
    payment.save()
    until = "" if last_day is None else f" until {calendar.format(last_day)}"
    _record(actor, payment, f"was {verb}, from {calendar.format(first_day)}{until}")
    return payment


@transaction.atomic
def recurring_stop(*, actor: Viewer, payment: RecurringPayment) -> None:
    """What it has already paid stays in the ledger."""
    actor.campaign.lock()
    _check_still_there(payment)
    _record(actor, payment, "was stopped")
    payment.delete()


def _check_still_there(payment: RecurringPayment) -> None:
    if not RecurringPayment.objects.filter(pk=payment.pk).exists():
        raise Refusal(f"“{payment}” has already been stopped.")


def _record(actor: Viewer, payment: RecurringPayment, what: str) -> None:
    source, target = payment.source, payment.target
    way = (f" from {source}" if source else "") + (f" to {target}" if target else "")
    text = f"“{payment}”, {actor.campaign.money(payment.amount)} a month{way}, {what}."
    for faction in (source, target):
        if faction:
            chronicle_write(actor=actor, text=text, known_to=faction)
