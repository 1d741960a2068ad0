from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.viewer import Viewer
from military.models import Request
from military.requests.deeds import Deed, UnitDeed, objection_to
from military.requests.kinds import deed_of
from rules.refusal import Refusal

MOST_PENDING = 20  # For one faction.


@transaction.atomic
def deed_submit(*, actor: Viewer, deed: Deed, note: str = "") -> Request | None:
    """Ask the GM, or act at once and return no request where players manage their factions."""
    campaign, faction = actor.campaign, deed.faction
    campaign.lock()
    faction.refresh_from_db()
    if faction.campaign_id != campaign.pk or not actor.knows(faction.pk):
        raise Refusal("You can act only for your own factions.")
    deed.check()
    if not (must_ask(actor) or deed.needs_leave()):
        deed.do(actor)
        return None
    deed.check_not_asked()
    if faction.requests.filter(status=Request.Status.PENDING).count() >= MOST_PENDING:
        raise Refusal(f"{faction} has {MOST_PENDING} requests waiting. Withdraw one first.")
    asked = deed.as_request()
    asked.faction, asked.author, asked.day, asked.note = faction, actor.user, campaign.today, note
    asked.save()
    if isinstance(deed, UnitDeed):
        asked.units.set(deed.units)
    return asked


def must_ask(viewer: Viewer) -> bool:
    return not (viewer.is_gm or viewer.campaign.players_manage)


@transaction.atomic
def request_approve(*, actor: Viewer, asked: Request, answer: str = "") -> None:
    """The player's rules still bind it, as things stand today."""
    actor.campaign.lock()
    _check_may_answer(actor, asked)
    deed = deed_of(asked, actor.campaign)
    if objection := objection_to(deed):
        raise Refusal(f"The request to {asked.wording} has gone stale. {objection}")
    deed.do(actor)
    _answer(actor, asked, Request.Status.APPROVED, answer)


@transaction.atomic
def request_decline(*, actor: Viewer, asked: Request, answer: str = "") -> None:
    actor.campaign.lock()
    _check_may_answer(actor, asked)
    _answer(actor, asked, Request.Status.DECLINED, answer)


@transaction.atomic
def request_withdraw(*, actor: Viewer, asked: Request) -> None:
    actor.campaign.lock()
    if asked.faction_id not in actor.faction_ids:
        raise Refusal("Only a faction's own players can withdraw its requests.")
    _check_is_pending(asked)
    _close(actor, asked, Request.Status.WITHDRAWN)


def _check_may_answer(actor: Viewer, asked: Request) -> None:
    if not actor.is_gm or asked.faction.campaign_id != actor.campaign.pk:
        raise Refusal("Only the GM answers requests.")
    _check_is_pending(asked)


def _check_is_pending(asked: Request) -> None:
    asked.refresh_from_db()
    if asked.status != Request.Status.PENDING:
        raise Refusal(f"The request to {asked.wording} was already {asked.status}.")


def _answer(actor: Viewer, asked: Request, status: Request.Status, answer: str) -> None:
    asked.answer = answer
    _close(actor, asked, status)
    text = f"The GM {status} the request of {asked.faction} to {asked.wording}."
    chronicle_write(actor=actor, text=text, known_to=asked.faction, reason=answer)


def _close(actor: Viewer, asked: Request, status: Request.Status) -> None:
    asked.status, asked.closed_by, asked.closed_day = status, actor.user, actor.campaign.today
    asked.save()
