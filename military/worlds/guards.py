from campaign.viewer import Viewer
from military.models import World
from military.worlds.selectors import world_of
from rules.refusal import Refusal


def world_to_change(actor: Viewer) -> World:
    """Lock the campaign, and read its world afresh for a GM."""
    if not actor.is_gm:
        raise Refusal("Only the campaign's GM changes its world.")
    actor.campaign.lock()
    return world_of(actor)
