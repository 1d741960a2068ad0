"""What the GM is offered to charge or refund for a change of training, with its working."""

from dataclasses import dataclass

from django.db.models import Sum

from campaign.models import Campaign, Faction, LedgerEntry
from rules.words import counted
from units.models import Adjustment, Unit
from units.training.courses import latest_course


@dataclass(frozen=True)
class Offer:
    amount: int
    working: str


def days_left(unit: Unit, today: int) -> int:
    return max(unit.ready_day - (today if unit.paused_day is None else unit.paused_day), 0)


def payer_of(unit: Unit) -> Faction:
    """Who paid for its latest training."""
    course = latest_course(unit)
    return course.faction if course else unit.faction


def hurrying_charge(unit: Unit, campaign: Campaign, days: int) -> Offer:
    """The levy again, for the share of the training that is skipped."""
    course = latest_course(unit)
    reforming = course and course.reforming
    price = campaign.system.units.reforming(unit.sheet).price if reforming else unit.sheet.price
    return _share(unit, campaign, price, days, "saved")


def cancelling_refund(unit: Unit, campaign: Campaign) -> Offer:
    """What was paid for the share of the training that is still to come."""
    if not (paid := _levy_paid(unit)):
        return Offer(0, "No levy was paid for it, so there is nothing to refund.")
    return _share(unit, campaign, paid, days_left(unit, campaign.today), "left")


def restoring_charge(unit: Unit, campaign: Campaign) -> Offer:
    course = latest_course(unit)
    if course and course.refund and course.faction_id == unit.faction_id:
        refund = campaign.money(course.refund)
        return Offer(course.refund, f"{refund} was refunded when its training was cancelled.")
    return Offer(0, "Nothing was refunded when it left the roster.")


def _levy_paid(unit: Unit) -> int:
    course = latest_course(unit)
    if course is None:
        return 0
    standing = LedgerEntry.objects.filter(voided=False, reversal=None)
    levy = course.levy if standing.filter(pk=course.payment_id or 0).exists() else 0
    adjustments = Adjustment.objects.filter(
        course=course, payment__voided=False, payment__reversal=None
    )
    corrected: int = adjustments.aggregate(sum=Sum("amount", default=0))["sum"]
    return max(levy + corrected, 0)


def _share(unit: Unit, campaign: Campaign, levy: int, days: int, how: str) -> Offer:
    whole = max(unit.ready_day - unit.training_day, days, 1)
    amount, money = levy * days // whole, campaign.money
    share = f"{counted(days, 'day')} {how} ÷ {counted(whole, 'day')} of training"
    return Offer(amount, f"{money(levy)} levy × {share} = {money(amount)}.")
