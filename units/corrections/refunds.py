"""How much of a levy or a pay day has come back without its entry being reversed."""

from django.db.models import Q, Sum

from campaign.ledger.selectors import cancelled_entries
from campaign.models import LedgerEntry
from units.corrections.books import Way, standing_adjustments
from units.models import Course
from units.training.terms import refund_kept


def refunded(entry: LedgerEntry) -> int:
    campaign = entry.faction.campaign
    of_entry = Q(course__payment=entry)
    if entry.kind == LedgerEntry.Kind.PAY:
        of_entry = Q(course=None, faction=entry.faction, day=entry.day, way=Way.TREASURY)
    adjustments = standing_adjustments(campaign).filter(of_entry)
    corrected: int = adjustments.aggregate(sum=Sum("amount", default=0))["sum"]
    cancelled = cancelled_entries(campaign)
    courses = Course.objects.filter(payment=entry, refund__isnull=False)
    return sum(refund_kept(course, cancelled) for course in courses) - corrected
