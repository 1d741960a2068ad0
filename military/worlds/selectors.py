from django.shortcuts import get_object_or_404

from campaign.viewer import Viewer
from military.models import Regiment, World


def world_of(viewer: Viewer) -> World:
    """Read afresh, so that a service which has locked the campaign can trust it."""
    return get_object_or_404(World, campaign=viewer.campaign)


def why_it_must_stay(world: World) -> str | None:
    fighting = Regiment.objects.filter(state__world=world, in_battle=True).first()
    if fighting is None:
        return None
    return (
        f"{world} cannot be removed or replaced while {fighting} is in a battle. "
        "Apply that battle's result, or call it off."
    )
