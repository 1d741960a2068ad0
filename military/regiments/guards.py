"""What every change to a regiment checks."""

from campaign.viewer import Viewer
from military.models import Regiment, State
from military.worlds.guards import lock_as_gm
from rules.refusal import Refusal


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
