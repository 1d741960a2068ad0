"""What every change to the world checks and records."""

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry, Faction
from campaign.viewer import Viewer
from military.models import World
from military.worlds.selectors import world_of
from rules.refusal import Refusal


def lock_as_gm(actor: Viewer) -> None:
    if not actor.is_gm:
        raise Refusal("Only the GM changes the campaign's world.")
    actor.campaign.lock()


def world_to_change(actor: Viewer) -> World:
    """Lock the campaign, and read its world afresh for a GM."""
    lock_as_gm(actor)
    return world_of(actor)


def record(actor: Viewer, text: str, *, tell: Faction | None = None) -> None:
    """Write the chronicle for the GM, and for the players of one faction."""
    chronicle_write(actor=actor, text=text, known_to=tell or ChronicleEntry.Audience.GM)
