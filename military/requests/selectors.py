from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.ledger.outlook import Outlook, purchase_outlook
from campaign.ledger.selectors import balance, balances
from campaign.viewer import Viewer
from military.marches.journeys import Journey
from military.models import Request
from military.requests.deeds import Transfer, objection_to
from military.requests.kinds import deed_of
from military.requests.marching import MarchOut
from military.visibility import visible_requests


@dataclass(frozen=True)
class Review:
    """A pending request, as things stand today."""

    asked: Request
    treasury: int
    objection: str  # Why it has gone stale, if it has.
    journey: Journey | None  # The march that it asks for.


@dataclass(frozen=True)
class TransferQuote:
    treasury_after: int
    outlook: Outlook | None  # None if there is an objection.
    objection: str


def transfer_quote(deed: Transfer) -> TransferQuote:
    campaign, faction = deed.campaign, deed.faction
    left = balance(faction) - deed.amount
    if objection := objection_to(deed):
        return TransferQuote(left, None, objection)
    outlook = purchase_outlook(faction, price=deed.amount, upkeep=0, payroll_day=campaign.today)
    return TransferQuote(left, outlook, "")


def pending_requests(viewer: Viewer) -> QuerySet[Request]:
    pending = visible_requests(viewer).filter(status=Request.Status.PENDING)
    related = pending.select_related("faction", "author", "design", "army", "recipient")
    return related.prefetch_related("units")


def closed_requests(viewer: Viewer) -> QuerySet[Request]:
    closed = visible_requests(viewer).exclude(status=Request.Status.PENDING)
    return closed.select_related("faction", "closed_by").order_by("-closed_day", "-pk")


def reviews(viewer: Viewer, pending: Iterable[Request]) -> list[Review]:
    pending = list(pending)
    held = balances(asked.faction for asked in pending)
    return [_review(viewer, asked, held[asked.faction_id]) for asked in pending]


def _review(viewer: Viewer, asked: Request, treasury: int) -> Review:
    deed = deed_of(asked, viewer.campaign)
    objection = objection_to(deed)
    journey = deed.journey if isinstance(deed, MarchOut) and not objection else None
    return Review(asked, treasury, objection, journey)
