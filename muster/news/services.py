from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaign.models import Advance, ChronicleEntry, Visit
from campaign.viewer import Viewer
from muster.news.selectors import last_visit, visits_of

# Long enough to open a dispatch and come back to the rest of the news.
VISIT_LENGTH = timedelta(minutes=30)


@transaction.atomic
def visit_mark(
    *, actor: Viewer, entry: ChronicleEntry | None, advance: Advance | None, ends_now: bool = False
) -> None:
    """Note the newest entry and advance that a player was shown. What came after stays new."""
    actor.campaign.lock()
    member = actor.campaign.members.filter(user=actor.user).first()
    if actor.read_only or member is None or not (entry or advance):
        return
    last = last_visit(actor) or Visit()
    visits_of(actor).exclude(pk=last.pk).delete()
    member.visits.create(
        ends_at=timezone.now() + (timedelta() if ends_now else VISIT_LENGTH),
        entry_id=max(last.entry_id or 0, entry.pk if entry else 0) or None,
        advance_id=max(last.advance_id or 0, advance.pk if advance else 0) or None,
    )
