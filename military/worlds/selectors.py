from dataclasses import dataclass

from django.shortcuts import get_object_or_404

from campaign.viewer import Viewer
from military.models import Army, Regiment, World


def world_of(viewer: Viewer) -> World:
    """Read afresh, so that a service which has locked the campaign can trust it."""
    return get_object_or_404(World, campaign=viewer.campaign)


@dataclass(frozen=True)
class Parting:
    """What is lost when a world is removed or replaced."""

    world: World
    states: int
    regiments: int
    obstacle: str | None


def parting_with(world: World) -> Parting:
    regiments = Regiment.objects.filter(state__world=world, retired=False)
    return Parting(world, world.states.count(), regiments.count(), why_it_must_stay(world))


def why_it_must_stay(world: World) -> str | None:
    regiments = Regiment.objects.filter(state__world=world, in_battle=True)
    armies = Army.objects.filter(
        faction__campaign=world.campaign_id, camp__isnull=False, postings__unit__in_battle=True
    )
    fighting = regiments.first() or armies.first()
    if fighting is None:
        return None
    return (
        f"{world} cannot be removed or replaced while {fighting} is in a battle. "
        "Under Battles, apply that battle's result or call it off."
    )
