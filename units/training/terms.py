"""What the GM is offered to charge or refund for a change of training, with its working."""

from dataclasses import dataclass

from campaign.ledger.selectors import cancelled_entries
from campaign.models import Campaign, Faction
from rules.words import counted
from units.corrections.books import books_of
from units.models import Course, Unit
from units.training.courses import latest_course, trained_until


@dataclass(frozen=True)
class Offer:
    amount: int
    working: str


def days_left(unit: Unit, today: int) -> int:
    return max(unit.ready_day - trained_until(unit, today), 0)


def payer_of(unit: Unit) -> Faction:
    """Who paid for its latest training."""
    course = latest_course(unit)
    return course.faction if course else unit.faction


def hurrying_charge(unit: Unit, campaign: Campaign, days: int) -> Offer:
    """The levy again, for the share of the training that is skipped."""
    course = latest_course(unit)
    reforming = course and course.reforming
    rules = campaign.system.units
    terms = rules.reforming(unit.sheet, campaign.house_rules) if reforming else unit.sheet
    return _share(unit, campaign, terms.price, days, "saved")


def cancelling_refund(unit: Unit, campaign: Campaign) -> Offer:
    """What was paid for the share of the training that is still to come."""
    if not (paid := _levy_paid(unit, campaign)):
        return Offer(
            0, f"No {campaign.words.price} stands paid for it, so there is nothing to refund."
        )
    return _share(unit, campaign, paid, days_left(unit, campaign.today), "left")


def restoring_charge(unit: Unit, campaign: Campaign) -> Offer:
    course = latest_course(unit)
    if course and course.refund and course.faction_id == unit.faction_id:
        if not (kept := refund_kept(course, cancelled_entries(campaign))):
            return Offer(0, "The refund for cancelling its training has been taken back already.")
        return Offer(kept, f"{campaign.money(kept)} was refunded when its training was cancelled.")
    return Offer(0, "Nothing was refunded when it left the roster.")


def refund_kept(course: Course, cancelled: set[int]) -> int:
    """What cancelling the course refunded, unless the ledger has taken that back."""
    if (refund := course.refund) is None:
        return 0
    # An undo that voids the levy along with its refund leaves the unit just as unpaid for.
    if course.payment and course.payment.voided:
        return refund.amount
    return 0 if refund.voided or refund.pk in cancelled else refund.amount


def _levy_paid(unit: Unit, campaign: Campaign) -> int:
    levies = books_of(campaign, [unit])[unit.pk].levies
    if not levies:
        return 0
    levy = levies[-1]
    paid = levy.due - levy.first if levy.reversed else levy.due
    if levy.course and levy.course.refund_id:  # The GM has since set its status back by hand.
        paid -= refund_kept(levy.course, cancelled_entries(campaign))
    return max(paid, 0)


def _share(unit: Unit, campaign: Campaign, levy: int, days: int, how: str) -> Offer:
    whole = max(unit.ready_day - unit.training_day, days, 1)
    amount, money = levy * days // whole, campaign.money
    share = f"{counted(days, 'day')} {how} ÷ {counted(whole, 'day')} of training"
    return Offer(amount, f"{money(levy)} {campaign.words.price} × {share} = {money(amount)}.")
