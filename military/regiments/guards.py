"""What every change to a regiment checks and records."""

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry
from campaign.viewer import Viewer
from military.models import Regiment, State
from rules.refusal import Refusal


def lock_as_gm(actor: Viewer) -> None:
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the GM changes regiments.")


def check_ours(actor: Viewer, state: State) -> None:
    if state.world.campaign_id != actor.campaign.pk:
        raise Refusal(f"{state} is not in this campaign's world.")


def reread(actor: Viewer, regiment: Regiment) -> None:
    lock_as_gm(actor)
    try:
        regiment.refresh_from_db(from_queryset=Regiment.objects.select_related("state__world"))
    except Regiment.DoesNotExist:
        raise Refusal(f"{regiment} no longer exists.") from None
    check_ours(actor, regiment.state)


def claim(actor: Viewer, regiment: Regiment) -> None:
    """Lock the campaign, read the regiment afresh, and refuse unless it may be changed."""
    reread(actor, regiment)
    if regiment.retired:
        raise Refusal(f"{regiment} is no longer on the map.")
    if regiment.in_battle:
        raise Refusal(f"{regiment} is in a battle. Finish that or call it off first.")


def record(actor: Viewer, text: str, *, tell: State | None = None) -> None:
    """Write the chronicle for the GM, and for the players of one state."""
    faction = tell.faction if tell else None
    chronicle_write(actor=actor, text=text, known_to=faction or ChronicleEntry.Audience.GM)
