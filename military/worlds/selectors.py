from django.shortcuts import get_object_or_404

from campaign.viewer import Viewer
from military.models import World


def world_of(viewer: Viewer) -> World:
    """Read afresh, so that a service which has locked the campaign can trust it."""
    return get_object_or_404(World, campaign=viewer.campaign)
